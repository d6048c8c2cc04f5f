// Go through the stages, and try both buying each bundle and not. More hints are always cheaper, so
// use all that are allowed. O(2^n k) time for bundles of k hints.
#include <algorithm>
#include <vector>

using namespace std;

using Table = vector<vector<int>>;

int cheapest_from(int stage, const Table& cost, const Table& hint, vector<int>& held) {
  const int last = static_cast<int>(cost.size()) - 1;
  const int solving = cost[stage][min(held[stage], last)];
  if (stage == last) return solving;
  const int without = cheapest_from(stage + 1, cost, hint, held);
  const auto& bundle = hint[stage];
  for (int i = 1; i < static_cast<int>(bundle.size()); ++i) ++held[bundle[i] - 1];
  const int with = bundle[0] + cheapest_from(stage + 1, cost, hint, held);
  for (int i = 1; i < static_cast<int>(bundle.size()); ++i) --held[bundle[i] - 1];
  return solving + min(without, with);
}

int solution(vector<vector<int>> cost, vector<vector<int>> hint) {
  vector<int> held(cost.size());
  return cheapest_from(0, cost, hint, held);
}
