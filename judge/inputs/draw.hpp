// Random inputs within a problem's constraints.
#pragma once

#include <algorithm>

#include "judge/random.hpp"
#include "model/problem.hpp"

namespace judge {

/// What problem.json has yet to state before inputs can be drawn, such as `"range" of n`.
std::vector<std::string> unstated_constraints(const Problem& problem);

/// An input whose lengths and numbers lie within about `size` of the smallest allowed. It may
/// break `distinct` where the range is too narrow, so validate it. All constraints must be stated.
List random_input(const Problem& problem, Random& random, std::int64_t size);

/// The number nearest to zero that the range allows.
template <class Number>
Number simplest(const std::optional<Range<Number>>& range) {
  return range ? std::clamp(Number{}, range->least, range->most) : Number{};
}

/// Whether some length is stated as that of this parameter.
bool gives_a_length(const Problem& problem, std::size_t parameter);

}  // namespace judge
