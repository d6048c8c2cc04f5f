// The start and the exit are each a shortest path away from the lever, so one breadth-first search
// from the lever finds both. O(rows * columns) time.
#include <queue>
#include <string>
#include <utility>
#include <vector>

using namespace std;

pair<int, int> place_of(const vector<string>& maps, char mark) {
  int row = 0;
  while (maps[row].find(mark) == string::npos) ++row;
  return {row, static_cast<int>(maps[row].find(mark))};
}

int solution(vector<string> maps) {
  const auto [lever_row, lever_column] = place_of(maps, 'L');
  vector<vector<int>> steps(maps.size(), vector<int>(maps[0].size(), -1));
  steps[lever_row][lever_column] = 0;
  queue<pair<int, int>> waiting;
  for (waiting.emplace(lever_row, lever_column); !waiting.empty(); waiting.pop()) {
    const auto [row, column] = waiting.front();
    for (const auto& [y, x] :
         {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
      if (y < 0 || y >= static_cast<int>(maps.size()) || x < 0 ||
          x >= static_cast<int>(maps[0].size()))
        continue;
      if (maps[y][x] == 'X' || steps[y][x] >= 0) continue;
      steps[y][x] = steps[row][column] + 1;
      waiting.emplace(y, x);
    }
  }
  int total = 0;
  for (const char mark : {'S', 'E'}) {
    const auto [row, column] = place_of(maps, mark);
    if (steps[row][column] < 0) return -1;
    total += steps[row][column];
  }
  return total;
}
