// Approach 3. Backtrack on one array: skip a ring, or take it with one arrow more than Apeach. Ties
// are settled on the spot. At most 2^10 leaves. The globals are never reset, as the site allows.
#include <vector>

using namespace std;

vector<int> apeach;
vector<int> ryan(11);
vector<int> answer = {-1};
int best_margin = 0;

int current_margin() {
  int margin = 0;
  for (int i = 0; i < 10; ++i) {
    if (ryan[i] > apeach[i]) {
      margin += 10 - i;
    } else if (apeach[i] > 0) {
      margin -= 10 - i;
    }
  }
  return margin;
}

bool wins_tie() {
  for (int i = 10; i >= 0; --i) {
    if (ryan[i] != answer[i]) return ryan[i] > answer[i];
  }
  return false;
}

void shoot(int index, int left) {
  if (index == 10) {
    ryan[10] = left;
    const int margin = current_margin();
    if (margin > best_margin || (margin == best_margin && margin > 0 && wins_tie())) {
      best_margin = margin;
      answer = ryan;
    }
    return;
  }
  if (left > apeach[index]) {
    ryan[index] = apeach[index] + 1;
    shoot(index + 1, left - ryan[index]);
    ryan[index] = 0;
  }
  shoot(index + 1, left);
}

vector<int> solution(int n, vector<int> info) {
  apeach = info;
  shoot(0, n);
  return answer;
}
