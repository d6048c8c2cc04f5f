// Approach 4. Reverse `info`, and search from the low rings upward. The spare arrows are known only
// at the end, so the order of visits does not settle ties: compare them. At most 2^10 leaves.
#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

using Outcome = pair<int, vector<int>>;  // The margin, then the arrows from ring 0 up.

Outcome climb(const vector<int>& apeach, vector<int>& ryan, int ring, int left, int margin) {
  if (ring == 11) {
    ryan[0] = left;
    return {margin, ryan};
  }
  Outcome best = climb(apeach, ryan, ring + 1, left, apeach[ring] > 0 ? margin - ring : margin);
  if (left > apeach[ring]) {
    ryan[ring] = apeach[ring] + 1;
    best = max(best, climb(apeach, ryan, ring + 1, left - ryan[ring], margin + ring));
    ryan[ring] = 0;
  }
  return best;
}

vector<int> solution(int n, vector<int> info) {
  reverse(info.begin(), info.end());
  vector<int> ryan(11);
  const Outcome best = climb(info, ryan, 1, n, 0);
  if (best.first <= 0) return {-1};
  return {best.second.rbegin(), best.second.rend()};
}
