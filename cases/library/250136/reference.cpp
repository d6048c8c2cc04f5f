// Flood each pool once. It covers an unbroken range of columns, and adds its size to each of them.
// O(nm) time.
#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

// Empties the pool, and credits it to its columns.
void drain(vector<vector<int>>& land, int first_row, int first_column, vector<int>& oil) {
  vector<pair<int, int>> pool{{first_row, first_column}};
  land[first_row][first_column] = 0;
  int left = first_column;
  int right = first_column;
  for (int next = 0; next < static_cast<int>(pool.size()); ++next) {
    const auto [row, column] = pool[next];
    left = min(left, column);
    right = max(right, column);
    for (const auto& [y, x] :
         {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
      if (y < 0 || y >= static_cast<int>(land.size()) || x < 0 ||
          x >= static_cast<int>(oil.size()) || land[y][x] == 0)
        continue;
      land[y][x] = 0;
      pool.emplace_back(y, x);
    }
  }
  for (int column = left; column <= right; ++column) oil[column] += static_cast<int>(pool.size());
}

int solution(vector<vector<int>> land) {
  vector<int> oil(land[0].size());
  for (int row = 0; row < static_cast<int>(land.size()); ++row)
    for (int column = 0; column < static_cast<int>(oil.size()); ++column)
      if (land[row][column] == 1) drain(land, row, column, oil);
  return *max_element(oil.begin(), oil.end());
}
