// Try the sets of columns as ascending bit masks, so that subsets come first. A set is a candidate
// key if it tells all rows apart and holds no earlier key. O(2^c r c log r) time.
#include <algorithm>
#include <set>
#include <string>
#include <vector>

using namespace std;

int solution(vector<vector<string>> relation) {
  const int columns = static_cast<int>(relation[0].size());
  vector<int> keys;
  for (int chosen = 1; chosen < 1 << columns; ++chosen) {
    if (any_of(keys.begin(), keys.end(), [&](int key) { return (key & chosen) == key; })) continue;
    set<string> seen;
    for (const auto& row : relation) {
      string values;
      for (int column = 0; column < columns; ++column)
        if ((chosen >> column & 1) == 1) values += row[column] + ",";
      seen.insert(values);
    }
    if (seen.size() == relation.size()) keys.push_back(chosen);
  }
  return static_cast<int>(keys.size());
}
