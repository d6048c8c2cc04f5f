// Kruskal's algorithm: take each bridge, the cheapest first, if it joins two groups of islands.
// O(m log m + n^2) for m bridges.
#include <algorithm>
#include <numeric>
#include <vector>

using namespace std;

int solution(int n, vector<vector<int>> costs) {
  sort(costs.begin(), costs.end(), [](const auto& a, const auto& b) { return a[2] < b[2]; });
  vector<int> group(n);
  iota(group.begin(), group.end(), 0);
  int total = 0;
  for (const auto& bridge : costs) {
    const int from = group[bridge[0]];
    const int to = group[bridge[1]];
    if (from == to) continue;
    replace(group.begin(), group.end(), from, to);
    total += bridge[2];
  }
  return total;
}
