// Squares and chains need few kinds of blocks and equal neighbours, which random letters lack.
#include <algorithm>
#include <judge/rules.hpp>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {

tuple<int, int, vector<string>> generate(judge::Random& random, int size) {
  const int side = min(size + 1, 30);
  const int m = size >= 30 ? side : random.between(2, side);
  const int n = size >= 30 ? side : random.between(2, side);
  string letters(random.between(2, 4), 'A');
  for (char& letter : letters) letter = static_cast<char>(random.between('A', 'Z'));
  const auto copies_in_four = random.below(3);
  vector<string> board(m);
  for (string& row : board) {
    for (int column = 0; column < n; ++column) {
      const bool copies = column > 0 && random.below(4) < copies_in_four;
      row += copies ? row.back() : letters[random.below(letters.size())];
    }
  }
  return {m, n, board};
}

}  // namespace rules
