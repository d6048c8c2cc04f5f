// A shuffle of equally many opening and closing brackets.
#include <algorithm>
#include <judge/rules.hpp>
#include <string>
#include <tuple>
#include <utility>

using namespace std;

namespace rules {

tuple<string> generate(judge::Random& random, int size) {
  const int pairs = min((size + 1) / 2, 500);
  string p = string(pairs, '(') + string(pairs, ')');
  for (int i = 1; i < 2 * pairs; ++i) swap(p[i], p[random.between(0, i)]);
  return {p};
}

}  // namespace rules
