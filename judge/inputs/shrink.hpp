// Smaller versions of an input.
#pragma once

#include <functional>

#include "model/problem.hpp"

namespace judge {

/// Returns true to end the offers.
using TakeInput = std::function<bool(const List&)>;

/// Offers inputs that are one step smaller than `input`, boldest first, until `take` returns true.
/// They have the right types, but may break the constraints.
bool offer_smaller(const Problem& problem, const List& input, const TakeInput& take);

}  // namespace judge
