// Each ring is either taken, with one arrow more than Apeach, or left alone; spare arrows go to
// ring 0. That makes at most 2^10 shots to compare.
#include <algorithm>
#include <vector>

using namespace std;

struct Search {
  vector<int> apeach;
  vector<int> shot = vector<int>(11);
  vector<int> best = {-1};
  int best_margin = 0;

  void from(int index, int left, int margin) {
    const int ring = 10 - index;
    if (ring == 0) {
      shot[index] = left;
      // Read backwards, the counts begin at ring 0, as the tie-break does.
      const bool wins_tie =
          margin == best_margin && margin > 0 &&
          lexicographical_compare(best.rbegin(), best.rend(), shot.rbegin(), shot.rend());
      if (margin > best_margin || wins_tie) {
        best = shot;
        best_margin = margin;
      }
      return;
    }
    if (left > apeach[index]) {
      shot[index] = apeach[index] + 1;
      from(index + 1, left - shot[index], margin + ring);
      shot[index] = 0;
    }
    from(index + 1, left, apeach[index] > 0 ? margin - ring : margin);
  }
};

vector<int> solution(int n, vector<int> info) {
  Search search{info};
  search.from(0, n, 0);
  return search.best;
}
