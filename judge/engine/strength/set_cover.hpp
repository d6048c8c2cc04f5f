#pragma once

#include <cstddef>
#include <set>
#include <vector>

namespace judge {

/// The indexes of the fewest sets that together hold every member of any, ascending. Of two equal
/// sets the earlier is taken. Exact unless the search is very long; then the best that it found.
std::vector<std::size_t> smallest_cover(const std::vector<std::set<std::size_t>>& sets);

}  // namespace judge
