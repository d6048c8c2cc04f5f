// A partial tie-break: of the 2^10 shots, tied ones are compared on their lowest hit ring alone.
// Smallest failing input: n = 10, info = [4,0,3,2,0,1,0,0,0,0,0]. judge-expect: WA
#include <vector>

using namespace std;

vector<int> apeach;
vector<int> ryan(11);
vector<int> answer = {-1};
int best_margin = 0;

bool wins_tie() {
  int index = 10;
  while (ryan[index] == 0 && answer[index] == 0) --index;
  return ryan[index] >= answer[index];  // Equal counts should pass on to the next ring.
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
  }
  shoot(index + 1, left, apeach[index] > 0 ? margin - ring : margin);
}

vector<int> solution(int n, vector<int> info) {
  apeach = info;
  shoot(0, n, 0);
  return answer;
}
