// Only the set of visited nodes matters, not their order. Grow the safe sets, as bit masks, by one
// child at a time. O(2^n n) time.
#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<int> info, vector<vector<int>> edges) {
  const int count = static_cast<int>(info.size());
  vector<bool> reached(1 << count);
  reached[1] = true;
  int most = 0;
  for (int visited = 1; visited < 1 << count; ++visited) {
    if (!reached[visited]) continue;
    int sheep = 0;
    int wolves = 0;
    for (int node = 0; node < count; ++node)
      (info[node] == 0 ? sheep : wolves) += visited >> node & 1;
    if (wolves >= sheep) continue;
    most = max(most, sheep);
    for (const auto& edge : edges)
      if ((visited >> edge[0] & 1) == 1) reached[visited | 1 << edge[1]] = true;
  }
  return most;
}
