// Approach 2. Try every way to spread n arrows over the 11 rings, keep the wins, and sort them by
// margin and tie-break. Up to 184,756 spreads: plain, and the slowest here.
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

using namespace std;

using ByRing = array<int, 11>;  // Ring 0 first, so that < is the tie-break.

void spread(const vector<int>& info, ByRing& shot, int ring, int left,
            vector<pair<int, ByRing>>& wins) {
  if (ring > 0) {
    for (shot[ring] = 0; shot[ring] <= left; ++shot[ring])
      spread(info, shot, ring - 1, left - shot[ring], wins);
    return;
  }
  shot[0] = left;
  int margin = 0;
  for (int value = 1; value <= 10; ++value) {
    if (shot[value] > info[10 - value]) {
      margin += value;
    } else if (info[10 - value] > 0) {
      margin -= value;
    }
  }
  if (margin > 0) wins.emplace_back(margin, shot);
}

vector<int> solution(int n, vector<int> info) {
  ByRing shot{};
  vector<pair<int, ByRing>> wins;
  spread(info, shot, 10, n, wins);
  if (wins.empty()) return {-1};
  sort(wins.begin(), wins.end());
  return {wins.back().second.rbegin(), wins.back().second.rend()};
}
