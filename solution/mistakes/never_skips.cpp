// Shoots at every ring that it can still take, and never tries skipping one. A single pass.
// Smallest failing input: n = 2, info = [0,1,1,0,0,0,0,0,0,0,0]. judge-expect: WA
#include <algorithm>
#include <vector>

using namespace std;

vector<int> apeach;
vector<int> ryan(11);
vector<int> answer = {-1};
int best_margin = 0;

bool wins_tie() {
  return lexicographical_compare(answer.rbegin(), answer.rend(), ryan.rbegin(), ryan.rend());
}

void shoot(int index, int left, int margin) {
  const int ring = 10 - index;
  if (ring == 0) {
    ryan[index] = left;
    if (margin > best_margin || (margin == best_margin && margin > 0 && wins_tie())) {
      best_margin = margin;
      answer = ryan;
    }
    return;
  }
  if (left > apeach[index]) {
    ryan[index] = apeach[index] + 1;
    shoot(index + 1, left - ryan[index], margin + ring);
    ryan[index] = 0;
    return;  // Skipping this ring may be better.
  }
  shoot(index + 1, left, apeach[index] > 0 ? margin - ring : margin);
}

vector<int> solution(int n, vector<int> info) {
  apeach = info;
  shoot(0, n, 0);
  return answer;
}
