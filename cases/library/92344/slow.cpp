// judge-expect: TLE
// Applies each skill to every cell of its rectangle. O(cells * skills).
#include <vector>

using namespace std;

int solution(vector<vector<int>> board, vector<vector<int>> skill) {
  for (const auto& use : skill) {
    for (int row = use[1]; row <= use[3]; ++row) {
      for (int column = use[2]; column <= use[4]; ++column)
        board[row][column] += use[0] == 1 ? -use[5] : use[5];
    }
  }
  int standing = 0;
  for (const auto& row : board) {
    for (const int building : row) standing += building > 0 ? 1 : 0;
  }
  return standing;
}
