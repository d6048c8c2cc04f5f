// For the rules that come with the judge: sentences that it shows in the user's language.
// They are used like those of text/message.hpp, and their Korean is in text/ko.po.
#pragma once

#include <string>
#include <type_traits>

namespace rules {
namespace sentence {

/// A sentence begins with this, and each of its fields ends with it. The fields are the count, the
/// pattern for one, the pattern for many, and the arguments.
inline constexpr char mark = '\x1F';

template <class Value>
std::string field(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value>) {
    return std::to_string(value) + mark;
  } else {
    return std::string(value) + mark;
  }
}

}  // namespace sentence

/// say("{name} leaves the table", name). Return the result whole: it is no plain text to add to.
template <class... Args>
std::string say(const char* pattern, const Args&... args) {
  return std::string{sentence::mark, sentence::mark} + sentence::field(pattern) + sentence::mark +
         (std::string() + ... + sentence::field(args));
}

/// say_n(n, "{count} arrow is left.", "{count} arrows are left.")
template <class... Args>
std::string say_n(long long count, const char* one, const char* many, const Args&... args) {
  return sentence::mark + sentence::field(count) + sentence::field(one) + sentence::field(many) +
         (std::string() + ... + sentence::field(args));
}

}  // namespace rules
