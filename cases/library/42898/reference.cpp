// The ways to a dry cell are those to the cell on its left plus those to the cell above. O(mn)
// time.
#include <vector>

using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
  vector<vector<bool>> flooded(m + 1, vector<bool>(n + 1));
  for (const auto& puddle : puddles) flooded[puddle[0]][puddle[1]] = true;
  vector<int> ways(m + 1);  // For one row at a time.
  ways[1] = 1;
  for (int y = 1; y <= n; ++y)
    for (int x = 1; x <= m; ++x)
      ways[x] = flooded[x][y] ? 0 : (ways[x] + ways[x - 1]) % 1'000'000'007;
  return ways[m];
}
