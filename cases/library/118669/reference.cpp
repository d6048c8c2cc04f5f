// The way back can be the way up. Run Dijkstra from all gates at once, with a route's longest path
// as its cost, and never go on from a summit. O(paths log paths) time.
#include <algorithm>
#include <climits>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

using namespace std;

vector<int> solution(int n, vector<vector<int>> paths, vector<int> gates, vector<int> summits) {
  vector<vector<pair<int, int>>> onward(n + 1);
  for (const auto& path : paths) {
    onward[path[0]].emplace_back(path[1], path[2]);
    onward[path[1]].emplace_back(path[0], path[2]);
  }
  for (const int summit : summits) onward[summit].clear();
  vector<int> intensity(n + 1, INT_MAX);
  priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> waiting;
  for (const int gate : gates) waiting.emplace(intensity[gate] = 0, gate);
  while (!waiting.empty()) {
    const auto [so_far, from] = waiting.top();
    waiting.pop();
    if (so_far > intensity[from]) continue;
    for (const auto& [to, time] : onward[from])
      if (max(so_far, time) < intensity[to]) waiting.emplace(intensity[to] = max(so_far, time), to);
  }
  vector<int> best{0, INT_MAX};
  for (const int summit : summits)
    if (pair{intensity[summit], summit} < pair{best[1], best[0]})
      best = {summit, intensity[summit]};
  return best;
}
