// The things that a statement can speak of. The fields of a string such as "05:34 IN" count as
// parameters of their own here, so that what is said of a field is read like all else.
#pragma once

#include <map>

#include "model/problem.hpp"

namespace judge {

/// One field of a parameter's strings, or one column of its rows of strings.
struct Part {
  std::size_t owner = 0;
  std::string label;  ///< What the page calls it, if anything.
  /// Such as "HH:MM". A time's value here is its digits, read as one number.
  std::string time;
};

/// How a parameter's strings are made of parts.
struct Format {
  std::vector<std::size_t> parts;
  /// As `inputs` writes it. Empty for rows of strings, and for strings that are one time.
  std::string text;
  Words quoted;  ///< As the page writes it. Empty if only the examples show it.
};

struct Layout {
  /// The parameters, then their parts, then the answer. The names are those for `inputs`.
  Signature signature;
  std::vector<List> examples;  ///< With a value for each of those.
  Words names;                 ///< The page's, for the parameters alone.
  std::map<std::size_t, Part> parts;
  std::map<std::size_t, Format> formats;  ///< By parameter.
  std::string text;                       ///< The description and the constraints.
  /// For each parameter, the words with which the page introduces it.
  Words descriptions;

  [[nodiscard]] std::size_t answer() const { return signature.parameters.size() - 1; }
  [[nodiscard]] const std::string& name_of(std::size_t i) const {
    return signature.parameters[i].name;
  }
  /// The parameter that a part belongs to. Anything else owns itself.
  [[nodiscard]] std::size_t owner_of(std::size_t i) const {
    return parts.contains(i) ? parts.at(i).owner : i;
  }
  [[nodiscard]] bool is_time(std::size_t i) const {
    return parts.contains(i) && !parts.at(i).time.empty();
  }
  /// Whether a line of the page has it as its subject, by its name.
  [[nodiscard]] bool has_own_line(std::size_t parameter) const {
    const auto start = '\n' + names[parameter];
    return contains_any(text, {start + "은", start + "는", start + " 은", start + " 는",
                               "≤ " + names[parameter] + " ≤"});
  }
  /// The part, if each of the parameter's strings is one time.
  [[nodiscard]] std::optional<std::size_t> time_of(std::size_t parameter) const {
    const auto format = formats.find(parameter);
    if (format == formats.end() || format->second.parts.size() != 1 || !format->second.text.empty())
      return std::nullopt;
    return format->second.parts[0];
  }
};

}  // namespace judge
