// Dijkstra's algorithm over a cell and the axis along which the road enters it. O(n^2 log n).
#include <array>
#include <functional>
#include <queue>
#include <vector>

using namespace std;

int solution(vector<vector<int>> board) {
  const int n = static_cast<int>(board.size());
  using State = array<int, 4>;  // cost, row, column and axis
  priority_queue<State, vector<State>, greater<>> waiting;
  vector<bool> done(n * n * 2);
  const auto offer = [&](int cost, int row, int column, int axis) {
    if (row >= 0 && row < n && column >= 0 && column < n && board[row][column] == 0)
      waiting.push({cost, row, column, axis});
  };
  offer(0, 0, 0, 0);
  offer(0, 0, 0, 1);
  while (!waiting.empty()) {
    const auto [cost, row, column, axis] = waiting.top();
    waiting.pop();
    if (row == n - 1 && column == n - 1) return cost;
    const int state = (row * n + column) * 2 + axis;
    if (done[state]) continue;
    done[state] = true;
    for (const int step : {-1, 1}) {
      offer(cost + (axis == 0 ? 100 : 600), row + step, column, 0);
      offer(cost + (axis == 1 ? 100 : 600), row, column + step, 1);
    }
  }
  return -1;
}
