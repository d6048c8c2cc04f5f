// Takes at each step the earliest letter from which the exit is still within reach. Spare steps
// can always be spent in pairs. O(k).
#include <array>
#include <cstdlib>
#include <string>

using namespace std;

string solution(int n, int m, int x, int y, int r, int c, int k) {
  const int spare = k - abs(x - r) - abs(y - c);
  if (spare < 0 || spare % 2 != 0) return "impossible";
  const string letters = "dlru";
  const array<int, 4> dx{1, 0, 0, -1};
  const array<int, 4> dy{0, -1, 1, 0};
  string path;
  for (int left = k - 1; left >= 0; --left) {
    for (int way = 0; way < 4; ++way) {
      const int row = x + dx[way];
      const int column = y + dy[way];
      const bool inside = row >= 1 && row <= n && column >= 1 && column <= m;
      if (!inside || abs(row - r) + abs(column - c) > left) continue;
      path += letters[way];
      x = row;
      y = column;
      break;
    }
  }
  return path;
}
