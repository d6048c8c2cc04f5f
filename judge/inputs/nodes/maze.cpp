#include "inputs/nodes/maze.hpp"

#include <deque>

namespace judge {
namespace {

/// The cells `distance` away in a straight line; -1 where the grid ends.
std::array<std::int64_t, 4> cells_around(std::int64_t cell, GridSize size, std::int64_t distance) {
  const auto column = cell % size.columns;
  const auto down = distance * size.columns;
  return {column + distance < size.columns ? cell + distance : -1,
          cell + down < size.cells() ? cell + down : -1, column >= distance ? cell - distance : -1,
          cell >= down ? cell - down : -1};
}

/// Digs from the first cell as deep as it can, and backs up where it cannot.
std::vector<bool> branching_maze(GridSize size, Random& random) {
  std::vector<bool> is_wall(size.cells(), true);
  is_wall[0] = false;
  for (std::vector<std::int64_t> path{0}; !path.empty();) {
    const auto here = path.back();
    const auto around = cells_around(here, size, 2);
    const auto first = random.below(around.size());
    for (std::size_t i = 0; i < around.size() && path.back() == here; ++i) {
      const auto next = around.at((first + i) % around.size());
      if (next < 0 || !is_wall[next]) continue;
      is_wall[next] = is_wall[(here + next) / 2] = false;
      path.push_back(next);
    }
    if (path.back() == here) path.pop_back();
  }
  return is_wall;
}

}  // namespace

std::vector<bool> maze_walls(std::string_view shape, GridSize size, Random& random) {
  if (shape == "branching maze") return branching_maze(size, random);
  std::vector<bool> is_wall(size.cells());
  for (std::int64_t row = 1; shape == "winding maze" && row < size.rows; row += 2) {
    const auto gap = row % 4 == 1 ? size.columns - 1 : 0;
    for (std::int64_t column = 0; column < size.columns; ++column)
      is_wall[(row * size.columns) + column] = column != gap;
  }
  return is_wall;
}

std::optional<std::vector<std::int64_t>> walls_between(
    std::int64_t start, std::int64_t goal, GridSize size,
    const std::function<Passage(std::int64_t)>& passage_at) {
  if (passage_at(start) == Passage::solid) return std::nullopt;
  // The cost lies in the cell that is entered, so the first way to a cell is a cheapest one.
  std::vector<std::int64_t> before(size.cells(), -1);
  before[start] = start;
  for (std::deque<std::int64_t> queue{start}; !queue.empty() && before[goal] < 0;) {
    const auto here = queue.front();
    queue.pop_front();
    for (const auto next : cells_around(here, size, 1)) {
      if (next < 0 || before[next] >= 0 || passage_at(next) == Passage::solid) continue;
      before[next] = here;
      queue.insert(passage_at(next) == Passage::open ? queue.begin() : queue.end(), next);
    }
  }
  if (before[goal] < 0) return std::nullopt;
  std::vector<std::int64_t> walls;
  for (auto cell = goal;; cell = before[cell]) {
    if (passage_at(cell) == Passage::wall) walls.push_back(cell);
    if (cell == start) return walls;
  }
}

}  // namespace judge
