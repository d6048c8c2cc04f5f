// Breadth-first search, which walls up each cell as it joins the queue. O(n * m).
#include <array>
#include <queue>
#include <vector>

using namespace std;

int solution(vector<vector<int>> maps) {
  const int rows = static_cast<int>(maps.size());
  const int columns = static_cast<int>(maps[0].size());
  queue<array<int, 3>> waiting;
  const auto visit = [&](int row, int column, int cells) {
    if (row < 0 || row >= rows || column < 0 || column >= columns || maps[row][column] == 0) return;
    maps[row][column] = 0;
    waiting.push({row, column, cells});
  };
  for (visit(0, 0, 1); !waiting.empty(); waiting.pop()) {
    const auto [row, column, cells] = waiting.front();
    if (row == rows - 1 && column == columns - 1) return cells;
    visit(row + 1, column, cells + 1);
    visit(row - 1, column, cells + 1);
    visit(row, column + 1, cells + 1);
    visit(row, column - 1, cells + 1);
  }
  return -1;
}
