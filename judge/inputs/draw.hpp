// Random inputs within a problem's constraints.
#pragma once

#include <algorithm>

#include "judge/random.hpp"
#include "model/problem.hpp"

namespace judge {

/// What problem.json has yet to state before inputs can be drawn, such as `"range" of n`.
std::vector<std::string> unstated_constraints(const Problem& problem);

/// An input whose lengths and numbers lie within about `size` of the smallest allowed. All
/// constraints must be stated. Where they leave little room it may break one, so validate it.
List random_input(const Problem& problem, Random& random, std::int64_t size);

/// The number nearest to zero that the range allows.
template <class Number>
Number simplest(Range<Number> range) {
  return std::clamp(Number{}, range.least, range.most);
}

}  // namespace judge
