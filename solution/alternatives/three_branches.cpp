// Approach 1. On each ring, Ryan takes it, Apeach keeps it, or nobody scores. Collect the shots
// with the best margin, then sort them by the tie-break. At most 2^10 leaves.
#include <algorithm>
#include <vector>

using namespace std;

void branch(const vector<int>& info, vector<int> shot, int left, int margin, int& best_margin,
            vector<vector<int>>& tied) {
  const int index = static_cast<int>(shot.size());
  const int ring = 10 - index;
  if (ring == 0) {
    shot.push_back(left);
    if (margin > best_margin) tied.clear();
    if (margin >= best_margin) tied.push_back(shot);
    best_margin = max(best_margin, margin);
    return;
  }
  shot.push_back(0);
  if (info[index] > 0) {
    branch(info, shot, left, margin - ring, best_margin, tied);
  } else {
    branch(info, shot, left, margin, best_margin, tied);
  }
  shot.back() = info[index] + 1;
  if (shot.back() <= left) branch(info, shot, left - shot.back(), margin + ring, best_margin, tied);
}

vector<int> solution(int n, vector<int> info) {
  int best_margin = 1;
  vector<vector<int>> tied;
  branch(info, {}, n, 0, best_margin, tied);
  if (tied.empty()) return {-1};
  sort(tied.begin(), tied.end(), [](const vector<int>& one, const vector<int>& other) {
    return lexicographical_compare(one.rbegin(), one.rend(), other.rbegin(), other.rend());
  });
  return tied.back();
}
