// With random values every column is a key, so cells are drawn from a few values.
#include <algorithm>
#include <judge/rules.hpp>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {

tuple<vector<vector<string>>> generate(judge::Random& random, int size) {
  const vector<string> values{"a", "aa", "1", "b", "01", "zz345678"};
  const auto kinds = 2 + 2 * random.below(3);
  const int columns = size >= 20 ? 8 : random.between(1, clamp(size, 2, 8));
  vector<vector<string>> relation{vector<string>(columns, values[0])};
  for (int tries = 0; ssize(relation) < 2 || (tries < 100 && ssize(relation) < min(size, 20));
       ++tries) {
    vector<string> row(columns);
    for (string& cell : row) cell = values[random.below(kinds)];
    if (row == relation[0]) row[0] = values.back();
    if (ranges::find(relation, row) == relation.end()) relation.push_back(row);
  }
  return {relation};
}

}  // namespace rules
