// Everything repeats after the least common multiple of the cycles, which is about a million at
// most. Tries each second until then.
#include <algorithm>
#include <numeric>
#include <vector>

using namespace std;

int solution(vector<vector<int>> signals) {
  int period = 1;
  for (const auto& light : signals) period = lcm(period, light[0] + light[1] + light[2]);
  for (int passed = 0; passed < period; ++passed) {
    const auto is_yellow = [&](const vector<int>& light) {
      const int phase = passed % (light[0] + light[1] + light[2]);
      return light[0] <= phase && phase < light[0] + light[1];
    };
    if (all_of(signals.begin(), signals.end(), is_yellow)) return passed + 1;
  }
  return -1;
}
