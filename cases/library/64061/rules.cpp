// Dolls are piled from the bottom, which a random board never is.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {

tuple<vector<vector<int>>, vector<int>> generate(judge::Random& random, int size) {
  const int kinds = array{2, 4, 100}[random.below(3)];
  const int side = min(5 + size / 20, 30);
  vector<vector<int>> board(side, vector<int>(side));
  for (int column = 0; column < side; ++column)
    for (auto height = random.between(0, side); height > 0; --height)
      board[side - height][column] = random.between(1, kinds);
  vector<int> moves(min(size, 1000));
  for (int& column : moves) column = random.between(1, side);
  return {board, moves};
}

}  // namespace rules
