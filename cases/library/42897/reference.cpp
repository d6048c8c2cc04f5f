// The first or the last house is spared, which leaves a row. Along it, keep the best haul up to
// each of the last two houses. O(n).
#include <algorithm>
#include <vector>

using namespace std;

int best_in_row(const vector<int>& money, size_t first, size_t end) {
  int before = 0;
  int best = 0;
  for (size_t i = first; i < end; ++i) {
    const int with_this = before + money[i];
    before = best;
    best = max(best, with_this);
  }
  return best;
}

int solution(vector<int> money) {
  return max(best_in_row(money, 0, money.size() - 1), best_in_row(money, 1, money.size()));
}
