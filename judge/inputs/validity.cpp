#include "inputs/validity.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "text/text.hpp"

namespace judge {
namespace {

template <class Number>
std::string spell_range(Range<Number> range) {
  if (range.least == range.most) return fmt::format("{}", range.least);
  return fmt::format("from {} to {}", range.least, range.most);
}

template <class Number>
std::optional<std::string> outside(const Value& value, const std::optional<Range<Number>>& range) {
  const auto* number = value.as<Number>();
  if (number == nullptr || !range || range->holds(*number)) return std::nullopt;
  return fmt::format(" is {}, but must be {}", *number, spell_range(*range));
}

std::optional<std::string> stray_character(const std::string& text,
                                           const std::vector<std::string>& alphabet) {
  if (alphabet.empty()) return std::nullopt;
  for (const auto& character : characters(text)) {
    if (std::ranges::find(alphabet, character) == alphabet.end()) {
      return fmt::format(" has {}, which is not in its alphabet", quote(character));
    }
  }
  return std::nullopt;
}

std::optional<std::string> repeated_item(const List& list) {
  std::unordered_set<std::string> seen;
  for (const auto& item : list) {
    if (!seen.insert(to_text(item)).second) {
      return fmt::format(" has {} twice, but its items must be distinct", preview(item));
    }
  }
  return std::nullopt;
}

/// The violation's text after the value's name.
std::optional<std::string> breach(const Value& value, const Constraint& constraint,
                                  std::size_t level, const List& input) {
  if (auto cause = outside(value, constraint.integers)) return cause;
  if (auto cause = outside(value, constraint.reals)) return cause;
  if (level >= constraint.lengths.size()) return std::nullopt;
  if (const auto& length = constraint.lengths[level]) {
    if (const auto range = allowed(*length, input); !range.holds(length_of(value))) {
      return fmt::format(" has length {}, but it must be {}", length_of(value), spell_range(range));
    }
  }
  if (const auto* text = value.as<std::string>())
    return stray_character(*text, constraint.alphabet);
  const auto& list = value.get<List>();
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (auto cause = breach(list[i], constraint, level + 1, input)) {
      return fmt::format("[{}]{}", i, *cause);
    }
  }
  return level == 0 && constraint.distinct ? repeated_item(list) : std::nullopt;
}

}  // namespace

std::int64_t length_of(const Value& value) {
  if (const auto* list = value.as<List>()) return std::ssize(*list);
  if (const auto* text = value.as<std::string>()) return std::ssize(characters(*text));
  return value.get<std::int64_t>();
}

Range<std::int64_t> allowed(const Length& length, const List& input) {
  if (!length.same_as) return length.range;
  const auto exact = length_of(input.at(*length.same_as));
  return {exact, exact};
}

std::optional<std::string> violation(const Signature& signature,
                                     const std::vector<Constraint>& constraints,
                                     const List& input) {
  for (std::size_t i = 0; i < constraints.size(); ++i) {
    if (const auto cause = breach(input.at(i), constraints[i], 0, input)) {
      return signature.parameters.at(i).name + *cause;
    }
  }
  return std::nullopt;
}

}  // namespace judge
