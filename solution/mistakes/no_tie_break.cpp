// No tie-break: of the 2^10 shots, the last one with the best margin is kept.
// Smallest failing input: n = 2, info = [0,1,0,0,0,0,0,0,0,0,1]. judge-expect: WA
#include <vector>

using namespace std;

vector<int> apeach;
vector<int> ryan(11);
vector<int> answer = {-1};
int best_margin = 0;

void shoot(int index, int left, int margin) {
  const int ring = 10 - index;
  if (ring == 0) {
    ryan[index] = left;
    if (margin >= best_margin && margin > 0) {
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
