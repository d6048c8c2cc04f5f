// A room of random cells is nearly always unsafe, and for many reasons at once. These hold few
// people, so that one pair decides.
#include <judge/rules.hpp>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {

tuple<vector<vector<string>>> generate(judge::Random& random, int /*size*/) {
  vector<vector<string>> places(5, vector<string>(5, "OOOOO"));
  for (auto& room : places) {
    const auto scatter = [&](char cell, int most) {
      for (auto count = random.between(0, most); count > 0; --count) {
        const auto place = random.below(25);
        room[place / 5][place % 5] = cell;
      }
    };
    scatter('X', 40);
    scatter('P', 7);
  }
  return {places};
}

}  // namespace rules
