#pragma once

#include <optional>
#include <string>

#include "model/problem.hpp"

namespace judge {

/// A sentence on the first place where two values of one type differ. Integers must be equal;
/// doubles may differ by `tolerance`, times the expected value's magnitude where that is over 1.
std::optional<Message> first_difference(const Value& expected, const Value& actual,
                                        double tolerance);
/// With the problem's tolerance and `any_order`. Says so if only the order differs. A double in a
/// page's example is exact only to the digits that it shows.
std::optional<Message> first_difference(const Value& expected, const Value& actual,
                                        const Problem& problem, bool is_page_example);

struct PassingRange {
  double low;
  double high;
};

/// The doubles that `first_difference` takes for `expected`, both ends included.
PassingRange passing_range(double expected, double tolerance, bool is_page_example);

}  // namespace judge
