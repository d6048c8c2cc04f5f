// A piece fills a hole only if they have one shape. Each shape is named by the least of its four
// turns, and holes and pieces are counted by that name. O(n^2 log n).
#include <algorithm>
#include <map>
#include <utility>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;
using Shape = vector<pair<int, int>>;

void take_cells(Grid& grid, int row, int column, int mark, Shape& shape) {
  const int n = static_cast<int>(grid.size());
  if (row < 0 || row >= n || column < 0 || column >= n || grid[row][column] != mark) return;
  grid[row][column] = 1 - mark;
  shape.emplace_back(row, column);
  take_cells(grid, row - 1, column, mark, shape);
  take_cells(grid, row + 1, column, mark, shape);
  take_cells(grid, row, column - 1, mark, shape);
  take_cells(grid, row, column + 1, mark, shape);
}

Shape least_turn(Shape shape) {
  Shape least;
  for (int turn = 0; turn < 4; ++turn) {
    for (auto& cell : shape) cell = {cell.second, -cell.first};
    sort(shape.begin(), shape.end());
    const auto [top, left] = shape[0];
    for (auto& cell : shape) cell = {cell.first - top, cell.second - left};
    if (turn == 0 || shape < least) least = shape;
  }
  return least;
}

map<Shape, int> count_shapes(Grid& grid, int mark) {
  const int n = static_cast<int>(grid.size());
  map<Shape, int> counts;
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      Shape shape;
      take_cells(grid, row, column, mark, shape);
      if (!shape.empty()) ++counts[least_turn(shape)];
    }
  }
  return counts;
}

int solution(vector<vector<int>> game_board, vector<vector<int>> table) {
  map<Shape, int> pieces = count_shapes(table, 1);
  int filled = 0;
  for (const auto& [shape, holes] : count_shapes(game_board, 0)) {
    filled += min(holes, pieces[shape]) * static_cast<int>(shape.size());
  }
  return filled;
}
