// Slide a window: take in one gem on the right, and drop gems on the left while the window has
// another of their kind. O(n) time.
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using namespace std;

vector<int> solution(vector<string> gems) {
  const auto kinds = unordered_set<string>(gems.begin(), gems.end()).size();
  const int count = static_cast<int>(gems.size());
  unordered_map<string, int> in_window;
  vector<int> best{1, count};
  for (int first = 0, last = 0; last < count; ++last) {
    ++in_window[gems[last]];
    while (in_window[gems[first]] > 1) --in_window[gems[first++]];
    if (in_window.size() == kinds && last - first < best[1] - best[0]) best = {first + 1, last + 1};
  }
  return best;
}
