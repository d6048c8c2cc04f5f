// Search the whole game. The player to move wins exactly if it lasts an odd number of moves, and so
// takes the least odd length, or else the greatest. Exponential, but small on 25 cells.
#include <algorithm>
#include <cstdint>
#include <vector>

using namespace std;

// Cells are bits, six to a row, so that a step off the side lands on no platform.
int game_length(uint64_t platforms, uint64_t mover, uint64_t other) {
  if ((platforms & mover) == 0) return 0;
  int fastest_win = 0;
  int slowest_loss = 0;
  for (const uint64_t next : {mover << 1, mover >> 1, mover << 6, mover >> 6}) {
    if ((platforms & next) == 0) continue;
    const int length = 1 + game_length(platforms ^ mover, other, next);
    if (length % 2 == 0) {
      slowest_loss = max(slowest_loss, length);
    } else if (fastest_win == 0 || length < fastest_win) {
      fastest_win = length;
    }
  }
  return fastest_win > 0 ? fastest_win : slowest_loss;
}

uint64_t cell(int row, int column) { return uint64_t{1} << (6 * row + column); }

int solution(vector<vector<int>> board, vector<int> aloc, vector<int> bloc) {
  uint64_t platforms = 0;
  for (int row = 0; row < static_cast<int>(board.size()); ++row)
    for (int column = 0; column < static_cast<int>(board[row].size()); ++column)
      if (board[row][column] == 1) platforms |= cell(row, column);
  return game_length(platforms, cell(aloc[0], aloc[1]), cell(bloc[0], bloc[1]));
}
