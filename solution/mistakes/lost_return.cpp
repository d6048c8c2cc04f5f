// The base case lost its return, so the recursion goes round the rings until the stack overflows.
// Smallest failing input: n = 1, info = [0,0,0,0,0,0,0,0,0,0,1]. judge-expect: RE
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
  index %= 11;
  const int ring = 10 - index;
  if (ring == 0) {
    ryan[index] = left;
    if (margin > best_margin || (margin == best_margin && margin > 0 && wins_tie())) {
      best_margin = margin;
      answer = ryan;
    }
    // Missing: return;
  }
  shoot(index + 1, left, apeach[index] > 0 ? margin - ring : margin);
  if (left > apeach[index]) {
    ryan[index] = apeach[index] + 1;
    shoot(index + 1, left - ryan[index], margin + ring);
    ryan[index] = 0;
  }
}

vector<int> solution(int n, vector<int> info) {
  apeach = info;
  shoot(0, n, 0);
  return answer;
}
