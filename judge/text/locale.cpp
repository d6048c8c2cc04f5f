#include "text/locale.hpp"

#include <algorithm>
#include <cctype>

#include "text/error.hpp"
#include "text/text.hpp"

namespace judge {
namespace {

/// "ko", of "ko_KR.UTF-8".
std::string language_code(std::string_view locale) {
  std::string code(trim(locale).substr(0, trim(locale).find_first_of("_-.@")));
  std::ranges::transform(code, code.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  return code;
}

}  // namespace

bool wants_korean(const std::function<const char*(const char*)>& variable) {
  const auto first_of = [&](std::initializer_list<const char*> names) -> std::string_view {
    for (const char* name : names) {
      if (const char* value = variable(name); value != nullptr && *value != '\0') return value;
    }
    return "";
  };
  if (const auto chosen = first_of({"JUDGE_LANG"}); !chosen.empty()) {
    const auto code = language_code(chosen);
    if (code == "ko" || code == "en") return code == "ko";
    // Which language the user reads is just what is not known.
    const auto fault = say("JUDGE_LANG is \"{value}\", but must be ko or en", chosen);
    throw Error(fault.english() + '\n' + fault.korean());
  }
  const auto locale = first_of({"LC_ALL", "LC_MESSAGES", "LANG"});
  if (locale == "C" || locale == "POSIX") return false;
  for (const auto preferred : split(first_of({"LANGUAGE"}), ':')) {
    if (const auto code = language_code(preferred); code == "ko" || code == "en")
      return code == "ko";
  }
  return language_code(locale) == "ko";
}

}  // namespace judge
