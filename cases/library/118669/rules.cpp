// No point is both a gate and a summit, which large random lists never manage.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <numeric>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

using namespace std;

namespace rules {
namespace {

vector<int> shuffled(judge::Random& random, int n) {
  vector<int> points(n);
  iota(points.begin(), points.end(), 1);
  for (int i = 1; i < n; ++i) swap(points[i], points[random.between(0, i)]);
  return points;
}

}  // namespace

string validate(int /*n*/, const vector<vector<int>>& /*paths*/, const vector<int>& gates,
                const vector<int>& summits) {
  const set<int> is_gate(gates.begin(), gates.end());
  for (const int summit : summits)
    if (is_gate.contains(summit)) return say("{vertex} is both a gate and a summit", summit);
  return "";
}

tuple<int, vector<vector<int>>, vector<int>, vector<int>> generate(judge::Random& random,
                                                                   int size) {
  const auto style = random.below(3);
  const int n = clamp(size, 2, 50'000);
  const int longest = n > 1000 ? 10'000'000 : array{2, 10, 10'000'000}[random.below(3)];
  const int reach = random.below(2) == 0 ? 2 : n;
  const vector<int> order = shuffled(random, n);
  set<pair<int, int>> joined;
  vector<vector<int>> paths;
  const auto join = [&](int a, int b) {
    if (a != b && joined.insert(minmax(a, b)).second)
      paths.push_back({min(a, b), max(a, b), static_cast<int>(random.between(1, longest))});
  };
  for (int i = 1; i < n; ++i) join(order[i], order[random.between(max(0, i - reach), i - 1)]);
  for (auto tries = size >= 200'000 ? 400'000 : random.between(0, 2 * n);
       tries > 0 && paths.size() < 200'000; --tries) {
    const int a = random.between(1, n);
    join(a, random.between(1, n));
  }
  const int most = min(n - 1, array{2, 10, n / 2}[style]);
  const int gates = random.between(1, most);
  const int summits = random.between(1, min(most, n - gates));
  const vector<int> ends = shuffled(random, n);
  return {n, paths, {ends.begin(), ends.begin() + gates}, {ends.end() - summits, ends.end()}};
}

}  // namespace rules
