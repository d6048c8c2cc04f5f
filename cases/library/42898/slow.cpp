// judge-expect: TLE
// Walks every path to its end. Exponential time.
#include <vector>

using namespace std;

int paths_to(int x, int y, const vector<vector<int>>& puddles) {
  if (x < 1 || y < 1) return 0;
  for (const auto& puddle : puddles)
    if (puddle[0] == x && puddle[1] == y) return 0;
  if (x == 1 && y == 1) return 1;
  return (paths_to(x - 1, y, puddles) + paths_to(x, y - 1, puddles)) % 1'000'000'007;
}

int solution(int m, int n, vector<vector<int>> puddles) { return paths_to(m, n, puddles); }
