// Large inputs, in the shapes that make solutions slow. Stored cases name a shape, a size and a
// seed, so what these give must never change.
#pragma once

#include "inputs/tape.hpp"
#include "model/problem.hpp"

namespace judge {

/// The shapes that make sense for the problem, "random" first.
Words shapes_for(const Problem& problem);

/// A length or an integer that grows with the size, and the most that the constraints allow it.
struct SizeLimit {
  Quantity quantity;
  std::int64_t most = 0;
};
std::vector<SizeLimit> size_limits(const Problem& problem);

/// The size at which every length is at its limit. Where no length can vary, the greatest integer.
std::int64_t allowed_size(const Problem& problem);
/// Whether an input of this size has few enough values to be made.
bool fits_in_memory(const Problem& problem, std::int64_t size);
/// `allowed_size` if that fits in memory, or else the size that gives about two million values.
std::int64_t largest_size(const Problem& problem);

/// A valid input whose lengths are as near `size` as allowed. Where no length can vary, its
/// integers are. Empty if the shape is unknown, a constraint is unstated, or none can be made.
/// Its choices go to `made`.
std::optional<List> shaped_input(const Problem& problem, std::string_view shape, std::int64_t size,
                                 std::uint64_t seed, Record* made = nullptr);

}  // namespace judge
