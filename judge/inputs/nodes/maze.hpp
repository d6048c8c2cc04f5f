// Walls on a grid. Cells are numbered row by row.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "judge/random.hpp"

namespace judge {

struct GridSize {
  std::int64_t rows;
  std::int64_t columns;

  [[nodiscard]] std::int64_t cells() const { return rows * columns; }
};

inline constexpr std::array<std::string_view, 3> maze_shapes{"open grid", "winding maze",
                                                             "branching maze"};
/// Whether each cell is a wall, in one of those shapes.
std::vector<bool> maze_walls(std::string_view shape, GridSize size, Random& random);

enum class Passage : std::uint8_t { open, wall, solid };
/// The fewest walls that must go, so that steps up, down, left and right join two cells. Empty if
/// solid ones part them.
std::optional<std::vector<std::int64_t>> walls_between(
    std::int64_t start, std::int64_t goal, GridSize size,
    const std::function<Passage(std::int64_t)>& passage_at);

}  // namespace judge
