// The two counts must come from a real carpet.
#include <algorithm>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <string>
#include <tuple>

using namespace std;

namespace rules {

string validate(int brown, int yellow) {
  for (int height = 1; height * height <= yellow; ++height) {
    if (yellow % height == 0 && 2 * (height + yellow / height) + 4 == brown) return "";
  }
  return say("no carpet has these numbers of cells");
}

tuple<int, int> generate(judge::Random& random, int size) {
  constexpr int most_sides = 2498;  // the width and the height of the yellow part together
  const int sides = size >= most_sides ? most_sides : random.between(2, min(4 * size, most_sides));
  const int height = size >= 1560001 ? sides / 2 : random.between(1, sides / 2);
  return {2 * sides + 4, (sides - height) * height};
}

}  // namespace rules
