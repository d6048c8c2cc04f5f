// A message in the cache keeps both languages, since the next call may ask for the other.
#pragma once

#include <string>
#include <string_view>

#include "text/message.hpp"
#include "text/text.hpp"

namespace judge {

inline std::string cached_text(const Message& message) {
  return replace_all(message.english(), "\x1F", " ") + '\x1F' + message.korean();
}

inline Message cached_message(std::string_view text) {
  const auto end = text.find('\x1F');
  return {std::string(text.substr(0, end)), std::string(text.substr(end + 1))};
}

}  // namespace judge
