// Notes each skill at the four corners of its rectangle; prefix sums then give every cell's change.
// O(cells + skills).
#include <vector>

using namespace std;

int solution(vector<vector<int>> board, vector<vector<int>> skill) {
  const size_t columns = board[0].size();
  vector<vector<int>> corners(board.size() + 1, vector<int>(columns + 1));
  for (const auto& use : skill) {
    const int amount = use[0] == 1 ? -use[5] : use[5];
    corners[use[1]][use[2]] += amount;
    corners[use[1]][use[4] + 1] -= amount;
    corners[use[3] + 1][use[2]] -= amount;
    corners[use[3] + 1][use[4] + 1] += amount;
  }
  int standing = 0;
  vector<int> change(columns);
  for (size_t row = 0; row < board.size(); ++row) {
    int from_left = 0;
    for (size_t column = 0; column < columns; ++column) {
      from_left += corners[row][column];
      change[column] += from_left;
      if (board[row][column] + change[column] > 0) ++standing;
    }
  }
  return standing;
}
