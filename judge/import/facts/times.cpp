#include "import/facts/times.hpp"

#include <algorithm>
#include <cctype>

namespace judge {
namespace {

bool is_a_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_a_unit(char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; }
bool is_a_date(const std::string& pattern) { return pattern.starts_with('Y'); }

}  // namespace

std::string time_pattern_of(std::string_view text) {
  for (const std::string_view pattern :
       {"HH:MM", "HH:MM:SS", "HH:MM:SS.sss", "YYYY.MM.DD", "YYYY-MM-DD", "YYYY/MM/DD"}) {
    const auto fits = [](char byte, char wanted) {
      return is_a_unit(wanted) ? is_a_digit(byte) : byte == wanted;
    };
    if (std::ranges::equal(text, pattern, fits)) return std::string(pattern);
  }
  return "";
}

std::int64_t time_digits(std::string_view text) {
  std::int64_t digits = 0;
  for (const auto byte : text) {
    if (is_a_digit(byte)) digits = (digits * 10) + (byte - '0');
  }
  return digits;
}

std::string time_text(std::int64_t digits, std::string pattern) {
  for (auto at = pattern.size(); at-- > 0;) {
    if (!is_a_unit(pattern[at])) continue;
    pattern[at] = static_cast<char>('0' + (digits % 10));
    digits /= 10;
  }
  return pattern;
}

Integers widest_time(const std::string& pattern) {
  if (is_a_date(pattern)) return {1000'01'01, 9999'12'28};
  return {0, time_digits(std::string_view("99:59:59.999").substr(0, pattern.size()))};
}

Integers usual_time(const std::string& pattern, Integers seen) {
  constexpr std::int64_t year = 1'00'00;
  if (is_a_date(pattern))
    return {((seen.least / year - 1) * year) + 1'01,
            std::max(seen.most, (seen.most / year * year) + 12'28)};
  const std::string_view last = pattern.starts_with('M') ? "59:59" : "23:59:59.999";
  const Integers day{0, time_digits(last.substr(0, pattern.size()))};
  return day.holds(seen.most) ? day : widest_time(pattern);
}

}  // namespace judge
