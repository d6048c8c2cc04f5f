// Large inputs, in the shapes that make solutions slow. Stored cases name a shape, a size and a
// seed, so what these give must never change.
#pragma once

#include "model/problem.hpp"

namespace judge {

/// The shapes that make sense for the problem, "random" first.
Words shapes_for(const Problem& problem);

/// The size at which every length is at its greatest, or at which an input has about two million
/// values if that comes first. Where no length can vary, it is the greatest integer.
std::int64_t largest_size(const Problem& problem);

/// A valid input whose lengths are as near `size` as allowed. Where no length can vary, its
/// integers are. Empty if the shape is unknown, a constraint is unstated, or none can be made.
std::optional<List> shaped_input(const Problem& problem, std::string_view shape, std::int64_t size,
                                 std::uint64_t seed);

}  // namespace judge
