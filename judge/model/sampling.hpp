// Random inputs within a problem's constraints, and smaller versions of an input.
#pragma once

#include <functional>

#include "model/problem.hpp"
#include "runtime/judge/random.hpp"

namespace judge {

/// What problem.json has yet to state before inputs can be drawn, such as `"range" of n`.
std::vector<std::string> unstated_constraints(const Problem& problem);

/// An input whose lengths and numbers lie within about `size` of the smallest allowed. It may
/// break `distinct` where the range is too narrow, so validate it. All constraints must be stated.
List random_input(const Problem& problem, Random& random, std::int64_t size);

/// Offers inputs that are one step smaller than `input`, boldest first, until `take` returns true.
/// They have the right types, but may break the constraints.
bool offer_smaller(const Problem& problem, const List& input,
                   const std::function<bool(const List&)>& take);

}  // namespace judge
