// Go through the jobs by request time. Those that have come wait in a heap, shortest first; with
// none waiting, the clock jumps to the next request. O(n log n) time.
#include <algorithm>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

using namespace std;

int solution(vector<vector<int>> jobs) {
  sort(jobs.begin(), jobs.end());
  const int count = static_cast<int>(jobs.size());
  priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> waiting;
  int now = 0;
  int total = 0;
  for (int next = 0; next < count || !waiting.empty(); waiting.pop()) {
    if (waiting.empty()) now = max(now, jobs[next][0]);
    for (; next < count && jobs[next][0] <= now; ++next)
      waiting.emplace(jobs[next][1], jobs[next][0]);
    const auto [length, requested] = waiting.top();
    now += length;
    total += now - requested;
  }
  return total / count;
}
