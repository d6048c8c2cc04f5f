// Holes and pieces have at most six cells. Both are drawn from one pool of shapes, so that many
// fit.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

using namespace std;

namespace {

using Grid = vector<vector<int>>;
using Shape = vector<pair<int, int>>;

constexpr int most_cells = 6;
constexpr array<pair<int, int>, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

bool is_inside(const Grid& grid, int row, int column) {
  return min(row, column) >= 0 && max(row, column) < ssize(grid);
}

bool holds(const Grid& grid, int row, int column, int mark) {
  return is_inside(grid, row, column) && grid[row][column] == mark;
}

int erase_shape(Grid& grid, int row, int column, int mark) {
  if (!holds(grid, row, column, mark)) return 0;
  grid[row][column] = 1 - mark;
  int cells = 1;
  for (const auto& [down, right] : steps)
    cells += erase_shape(grid, row + down, column + right, mark);
  return cells;
}

bool has_large_shape(Grid& grid, int mark) {
  for (int row = 0; row < ssize(grid); ++row) {
    for (int column = 0; column < ssize(grid); ++column) {
      if (erase_shape(grid, row, column, mark) > most_cells) return true;
    }
  }
  return false;
}

Shape random_shape(judge::Random& random) {
  Shape shape{{0, 0}};
  for (auto tries = random.below(12); tries > 0 && shape.size() < most_cells; --tries) {
    const auto [row, column] = shape[random.below(shape.size())];
    const auto [down, right] = steps[random.below(steps.size())];
    const pair cell{row + down, column + right};
    if (ranges::count(shape, cell) == 0) shape.push_back(cell);
  }
  return shape;
}

/// Turns the shape, perhaps flips it, and marks it at a random place unless it would touch another.
void try_to_place(judge::Random& random, Grid& grid, Shape shape, int mark) {
  const int flip = random.below(5) == 4 ? -1 : 1;
  const auto turns = random.between(0, 3);
  const int top = random.between(0, ssize(grid) - 1);
  const int left = random.between(0, ssize(grid) - 1);
  for (auto& cell : shape) {
    for (int turn = 0; turn < turns; ++turn) cell = {cell.second, -cell.first};
    cell = {top + cell.first, left + flip * cell.second};
    if (!is_inside(grid, cell.first, cell.second) || grid[cell.first][cell.second] == mark) return;
    for (const auto& [down, right] : steps) {
      if (holds(grid, cell.first + down, cell.second + right, mark)) return;
    }
  }
  for (const auto& [row, column] : shape) grid[row][column] = mark;
}

Grid random_grid(judge::Random& random, int n, const vector<Shape>& pool, int mark) {
  const Grid blank(n, vector<int>(n, 1 - mark));
  Grid grid = blank;
  for (auto tries = random.between(n, 2 * n * n); tries > 0; --tries) {
    try_to_place(random, grid, pool[random.below(pool.size())], mark);
  }
  if (grid == blank) grid[0][0] = mark;
  return grid;
}

}  // namespace

namespace rules {

string validate(Grid game_board, Grid table) {
  if (has_large_shape(game_board, 0)) return say("a hole has more than six cells");
  return has_large_shape(table, 1) ? say("a piece has more than six cells") : "";
}

tuple<Grid, Grid> generate(judge::Random& random, int size) {
  const int n = min(size + 2, 50);
  vector<Shape> pool(random.between(1, n));
  for (Shape& shape : pool) shape = random_shape(random);
  return {random_grid(random, n, pool, 0), random_grid(random, n, pool, 1)};
}

}  // namespace rules
