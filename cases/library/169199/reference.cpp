// Breadth-first search over the cells where the robot can stop. O(cells * side).
#include <array>
#include <queue>
#include <string>
#include <utility>
#include <vector>

using namespace std;

using Cell = pair<int, int>;

Cell slide(const vector<string>& board, Cell from, Cell step) {
  while (true) {
    const size_t row = from.first + step.first;  // -1 becomes too large
    const size_t column = from.second + step.second;
    if (row >= board.size() || column >= board[0].size() || board[row][column] == 'D') return from;
    from = {from.first + step.first, from.second + step.second};
  }
}

int solution(vector<string> board) {
  const array<Cell, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  vector<vector<int>> moves(board.size(), vector<int>(board[0].size(), -1));
  queue<Cell> waiting;
  for (size_t row = 0; row < board.size(); ++row) {
    const size_t column = board[row].find('R');
    if (column == string::npos) continue;
    moves[row][column] = 0;
    waiting.emplace(row, column);
  }
  for (; !waiting.empty(); waiting.pop()) {
    const auto [row, column] = waiting.front();
    if (board[row][column] == 'G') return moves[row][column];
    for (const Cell& step : steps) {
      const Cell stop = slide(board, {row, column}, step);
      if (moves[stop.first][stop.second] >= 0) continue;
      moves[stop.first][stop.second] = moves[row][column] + 1;
      waiting.push(stop);
    }
  }
  return -1;
}
