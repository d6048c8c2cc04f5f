// Clock times and dates, as they stand in examples. A time's value is its digits as one number.
#pragma once

#include "model/constraint.hpp"
#include "text/text.hpp"

namespace judge {

/// "HH:MM" for "05:34", "YYYY.MM.DD" for "2021.05.02". Empty if the text is no time.
std::string time_pattern_of(std::string_view text);
std::int64_t time_digits(std::string_view text);
std::string time_text(std::int64_t digits, std::string pattern);
/// All that the pattern can hold, with a first unit that runs on to 99.
Integers widest_time(const std::string& pattern);
/// One day, or the years around those that were `seen`.
Integers usual_time(const std::string& pattern, Integers seen);

}  // namespace judge
