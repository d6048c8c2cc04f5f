// judge-expect: TLE
// Floods the land anew for every column. O(n m^2) time.
#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

int oil_from(vector<vector<int>> land, int pipe) {
  const int rows = static_cast<int>(land.size());
  const int columns = static_cast<int>(land[0].size());
  vector<pair<int, int>> waiting;
  waiting.reserve(rows);
  for (int row = 0; row < rows; ++row) waiting.emplace_back(row, pipe);
  int oil = 0;
  while (!waiting.empty()) {
    const auto [y, x] = waiting.back();
    waiting.pop_back();
    if (y < 0 || y >= rows || x < 0 || x >= columns || land[y][x] == 0) continue;
    land[y][x] = 0;
    ++oil;
    waiting.insert(waiting.end(), {{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}});
  }
  return oil;
}

int solution(vector<vector<int>> land) {
  int most = 0;
  for (int pipe = 0; pipe < static_cast<int>(land[0].size()); ++pipe)
    most = max(most, oil_from(land, pipe));
  return most;
}
