// A bundle holds hints only for later stages. Prices are drawn near to what a bundle can save.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {

string validate(const vector<vector<int>>& cost, const vector<vector<int>>& hint) {
  for (int stage = 1; stage <= ssize(hint); ++stage)
    for (int i = 1; i < ssize(hint[stage - 1]); ++i)
      if (hint[stage - 1][i] <= stage || hint[stage - 1][i] > ssize(cost))
        return say("the bundle of stage {stage} may only hold hints for later stages", stage);
  return "";
}

tuple<vector<vector<int>>, vector<vector<int>>> generate(judge::Random& random, int size) {
  const int n = clamp(size, 2, 16);
  const int hints = size >= 20 ? 19 : random.between(1, size);
  const int step = array{3, 100, 100'000 / n}[random.below(3)];
  vector<vector<int>> cost(n, vector<int>(n));
  for (auto& row : cost)
    for (int used = n - 1, total = 0; used >= 0; --used)
      row[used] = total += random.between(1, step);
  vector<vector<int>> hint(n - 1);
  for (int stage = 1; stage < n; ++stage) {
    auto& bundle = hint[stage - 1];
    bundle.push_back(random.between(0, min(step * hints, 1'000'000)));
    while (ssize(bundle) <= hints) bundle.push_back(random.between(stage + 1, n));
  }
  return {cost, hint};
}

}  // namespace rules
