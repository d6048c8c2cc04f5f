// What the judge says, in English and in Korean. docs/architecture.md tells how to add a message.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "text/format.hpp"

namespace judge {

/// Text in both languages, since one call may print Korean and write JUnit in English.
class Message {
 public:
  Message() = default;
  Message(std::string english, std::string korean);
  /// Text that no language changes: a user's, a compiler's, or punctuation.
  Message(const std::string& text);
  Message(std::string_view text);
  Message(const char* text);

  /// For JSON, JUnit and stored files.
  [[nodiscard]] const std::string& english() const { return english_; }
  [[nodiscard]] const std::string& korean() const { return korean_; }
  /// In the user's language.
  [[nodiscard]] const std::string& shown() const;
  [[nodiscard]] bool empty() const { return english_.empty(); }

  /// Messages are compared and matched by their English.
  bool operator==(const Message& other) const { return english_ == other.english_; }
  explicit operator const std::string&() const { return english_; }

  /// For putting whole sentences together, never their parts.
  Message& operator+=(const Message& more);
  friend Message operator+(Message first, const Message& second) {
    return std::move(first += second);
  }

 private:
  std::string english_;
  std::string korean_;
};

std::ostream& operator<<(std::ostream& stream, const Message& message);

using Messages = std::vector<Message>;

/// Makes `shown` give Korean, or English, in the whole process.
void speak_korean(bool korean);
bool speaks_korean();

/// The catalogue's Korean for a fixed text that is data, such as a case's note. A text that the
/// catalogue lacks stays as it is.
Message translated(const std::string& text);
Message joined(const Messages& pieces, std::string_view separator);

namespace patterns {

/// A message has at most this many arguments.
inline constexpr std::size_t most_names = 10;

/// The placeholders of a pattern, each once, in the order in which they first stand.
struct Names {
  std::array<std::string_view, most_names> all;
  std::size_t count = 0;

  [[nodiscard]] constexpr std::size_t place_of(std::string_view name) const {
    return std::find(all.begin(), all.begin() + count, name) - all.begin();
  }

  constexpr void add_from(std::string_view pattern) {
    for (auto at = pattern.find('{'); at < pattern.size() && count < most_names;
         at = pattern.find('{', at + 2)) {
      if (pattern.substr(at).starts_with("{{")) continue;
      const auto name = pattern.substr(at + 1, pattern.find('}', at) - at - 1);
      if (place_of(name) == count) all.at(count++) = name;
    }
  }
};

/// Not constant, so that a call of it is a compile error with this name.
void placeholders_and_arguments_differ();

/// A literal whose placeholders are counted when it is compiled.
template <std::size_t arguments, bool counted = false>
struct Checked {
  consteval Checked(const char* pattern) : text(pattern) {
    Names names;
    if (counted) names.add_from("{count}");
    names.add_from(text);
    if (names.count != arguments + (counted ? 1 : 0)) placeholders_and_arguments_differ();
  }
  std::string_view text;
};

template <class T>
Message as_argument(const T& value) {
  if constexpr (std::is_convertible_v<T, Message>) {
    return value;
  } else {
    return fmt::format("{}", value);
  }
}

/// As `say` and `say_n`, for a pattern that is known only when the judge runs. A placeholder
/// without an argument stays as it is.
Message fill(std::string_view pattern, std::span<const Message> arguments);
Message fill(std::uint64_t count, std::string_view one, std::string_view many,
             std::span<const Message> arguments);

}  // namespace patterns

/// say("{file} has no case named {name}.", file, name). The arguments follow the order in which
/// their placeholders first stand. Each is a message, a text or a number. `{{` is a brace.
template <class... Args>
Message say(patterns::Checked<sizeof...(Args)> pattern, const Args&... args) {
  return patterns::fill(pattern.text,
                        std::array<Message, sizeof...(Args)>{patterns::as_argument(args)...});
}

/// say_n(n, "{count} case of {file} fails.", "{count} cases of {file} fail.", file). The count is
/// written with commas, and the other arguments follow the order of `many`.
template <class... Args>
Message say_n(std::uint64_t count, std::string_view one,
              patterns::Checked<sizeof...(Args), true> many, const Args&... args) {
  return patterns::fill(count, one, many.text,
                        std::array<Message, sizeof...(Args)>{patterns::as_argument(args)...});
}

}  // namespace judge
