// Hierholzer's walk: always take the first unused ticket in alphabetical order, and write an
// airport down once it has none left. That gives the route backwards. O(n log n) time.
#include <map>
#include <set>
#include <string>
#include <vector>

using namespace std;

vector<string> solution(vector<vector<string>> tickets) {
  map<string, multiset<string>> unused;
  for (const auto& ticket : tickets) unused[ticket[0]].insert(ticket[1]);
  vector<string> walk{"ICN"};
  vector<string> finished;
  while (!walk.empty()) {
    auto& onward = unused[walk.back()];
    if (onward.empty()) {
      finished.push_back(walk.back());
      walk.pop_back();
    } else {
      walk.push_back(*onward.begin());
      onward.erase(onward.begin());
    }
  }
  return {finished.rbegin(), finished.rend()};
}
