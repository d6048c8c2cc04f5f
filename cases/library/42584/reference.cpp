// Keep on a stack the moments whose price has not fallen yet. A new price settles those above it.
// O(n) time.
#include <vector>

using namespace std;

vector<int> solution(vector<int> prices) {
  const int count = static_cast<int>(prices.size());
  vector<int> held(count);
  vector<int> waiting;
  for (int now = 0; now < count; ++now) {
    for (; !waiting.empty() && prices[waiting.back()] > prices[now]; waiting.pop_back())
      held[waiting.back()] = now - waiting.back();
    waiting.push_back(now);
  }
  for (const int moment : waiting) held[moment] = count - 1 - moment;
  return held;
}
