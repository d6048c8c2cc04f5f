// Dice differ in their faces, not only in the order of them.
#include <algorithm>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <set>
#include <string>
#include <vector>

using namespace std;

namespace rules {

string validate(vector<vector<int>> dice) {
  for (auto& die : dice) ranges::sort(die);
  return set(dice.begin(), dice.end()).size() == dice.size() ? ""
                                                             : say("two dice have the same faces");
}

}  // namespace rules
