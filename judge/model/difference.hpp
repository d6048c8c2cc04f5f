#pragma once

#include <optional>
#include <string>

#include "model/value.hpp"

namespace judge {

/// A sentence on the first place where two values of one type differ. Integers must be equal;
/// doubles may differ by `tolerance`, times the expected value's magnitude where that is over 1.
std::optional<std::string> first_difference(const Value& expected, const Value& actual,
                                            double tolerance);

}  // namespace judge
