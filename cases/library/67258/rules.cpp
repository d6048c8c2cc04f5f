// Random names are nearly all different, so gems are drawn from a chosen number of kinds.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {

tuple<vector<string>> generate(judge::Random& random, int size) {
  const int count = min(size, 100'000);
  const auto style = random.below(4);
  const int kinds = array{3, 1 + count / 3, 1 + count / 20, 1 + count / 3}[style];
  vector<string> gems;
  while (ssize(gems) < count) {
    auto kind = style == 3 ? gems.size() % kinds : random.below(kinds);
    string name = kind == 2 ? "AAAAAAAAA" : "";
    for (++kind; kind > 0; kind /= 26) name += static_cast<char>('A' + --kind % 26);
    gems.push_back(name);
  }
  return {gems};
}

}  // namespace rules
