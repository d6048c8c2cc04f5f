// Leaves ties to the order of a search from ring 0 up (2^11 leaves), which forgets spare arrows.
// Smallest failing input: n = 7, info = [0,0,0,0,0,2,0,2,1,1,1]. judge-expect: WA
#include <algorithm>
#include <vector>

using namespace std;

vector<int> apeach;  // Ring 0 first, as is `ryan`.
vector<int> ryan(11);
vector<int> answer = {-1};
int best_margin = 0;

void climb(int ring, int left, int margin) {
  if (ring == 11) {
    if (margin > best_margin) {  // A later shot with this margin may have more spare arrows.
      best_margin = margin;
      answer = ryan;
      answer[0] += left;
    }
    return;
  }
  if (left > apeach[ring]) {
    ryan[ring] = apeach[ring] + 1;
    climb(ring + 1, left - ryan[ring], margin + ring);
    ryan[ring] = 0;
  }
  climb(ring + 1, left, apeach[ring] > 0 ? margin - ring : margin);
}

vector<int> solution(int n, vector<int> info) {
  apeach.assign(info.rbegin(), info.rend());
  climb(0, n, 0);
  reverse(answer.begin(), answer.end());
  return answer;
}
