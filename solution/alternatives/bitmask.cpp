// Approach 6. Each of the 2^10 masks is a set of rings for Ryan to take. Drop those that need more
// than n arrows, and keep the best of the rest.
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

using namespace std;

vector<int> solution(int n, vector<int> info) {
  pair<int, array<int, 11>> best{};  // The margin, then the arrows from ring 0 up.
  for (int mask = 0; mask < 1 << 10; ++mask) {
    int margin = 0;
    array<int, 11> shot{n};
    for (int ring = 1; ring <= 10; ++ring) {
      if ((mask >> (ring - 1) & 1) != 0) {
        shot[ring] = info[10 - ring] + 1;
        shot[0] -= shot[ring];
        margin += ring;
      } else if (info[10 - ring] > 0) {
        margin -= ring;
      }
    }
    if (shot[0] >= 0) best = max(best, {margin, shot});
  }
  if (best.first == 0) return {-1};
  return {best.second.rbegin(), best.second.rend()};
}
