// Approach 5. Give each arrow a ring, as a combination with repetition: up to 184,756 of them. In
// ascending order, those with more low arrows come first, so the first best one wins its ties.
#include <algorithm>
#include <vector>

using namespace std;

bool next_combination(vector<int>& rings) {
  const auto first_ten = find(rings.begin(), rings.end(), 10);
  if (first_ten == rings.begin()) return false;
  fill(first_ten - 1, rings.end(), *(first_ten - 1) + 1);
  return true;
}

vector<int> solution(int n, vector<int> info) {
  vector<int> best = {-1};
  int best_margin = 0;
  vector<int> rings(n, 0);
  vector<int> shot;
  do {
    shot.assign(11, 0);
    for (const int ring : rings) ++shot[10 - ring];
    int margin = 0;
    for (int i = 0; i < 10; ++i) {
      if (shot[i] > info[i]) {
        margin += 10 - i;
      } else if (info[i] > 0) {
        margin -= 10 - i;
      }
    }
    if (margin > best_margin) {
      best_margin = margin;
      best = shot;
    }
  } while (next_combination(rings));
  return best;
}
