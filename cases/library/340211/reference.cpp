// Lists the robots' cells for each second, and counts a cell when a second robot arrives on it.
// O(steps of all robots).
#include <vector>

using namespace std;

constexpr int side = 101;

void drive(const vector<vector<int>>& points, const vector<int>& route,
           vector<vector<int>>& cells_at) {
  vector<int> at = points[route[0] - 1];
  size_t second = 0;
  const auto note = [&] {
    if (second == cells_at.size()) cells_at.emplace_back();
    cells_at[second++].push_back(at[0] * side + at[1]);
  };
  note();
  for (const int stop : route) {
    for (const int axis : {0, 1}) {
      const int goal = points[stop - 1][axis];
      while (at[axis] != goal) {
        at[axis] += at[axis] < goal ? 1 : -1;
        note();
      }
    }
  }
}

int solution(vector<vector<int>> points, vector<vector<int>> routes) {
  vector<vector<int>> cells_at;
  for (const auto& route : routes) drive(points, route, cells_at);
  vector<int> robots(side * side);
  int risks = 0;
  for (const auto& cells : cells_at) {
    for (const int cell : cells) risks += ++robots[cell] == 2 ? 1 : 0;
    for (const int cell : cells) robots[cell] = 0;
  }
  return risks;
}
