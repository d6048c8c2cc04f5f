// judge-expect: TLE
// From each start, collects gems until every kind is there. O(n^2) time.
#include <string>
#include <unordered_set>
#include <vector>

using namespace std;

vector<int> solution(vector<string> gems) {
  const auto kinds = unordered_set<string>(gems.begin(), gems.end()).size();
  const int count = static_cast<int>(gems.size());
  vector<int> best{1, count};
  for (int first = 0; first < count; ++first) {
    unordered_set<string> seen;
    for (int last = first; last < count && seen.size() < kinds; ++last) {
      seen.insert(gems[last]);
      if (seen.size() == kinds && last - first < best[1] - best[0]) best = {first + 1, last + 1};
    }
  }
  return best;
}
