// Of the 2^10 shots, picks the win with Ryan's highest score, not the one with the widest margin.
// Smallest failing input: n = 2, info = [1,0,0,0,0,0,0,0,0,0,1]. judge-expect: WA
#include <algorithm>
#include <vector>

using namespace std;

vector<int> apeach;
vector<int> ryan(11);
vector<int> answer = {-1};
int best_score = 0;

bool wins_tie() {
  return lexicographical_compare(answer.rbegin(), answer.rend(), ryan.rbegin(), ryan.rend());
}

void shoot(int index, int left, int score, int hers) {
  const int ring = 10 - index;
  if (ring == 0) {
    ryan[index] = left;
    if (score > hers && (score > best_score || (score == best_score && wins_tie()))) {
      best_score = score;
      answer = ryan;
    }
    return;
  }
  if (left > apeach[index]) {
    ryan[index] = apeach[index] + 1;
    shoot(index + 1, left - ryan[index], score + ring, hers);
    ryan[index] = 0;
  }
  shoot(index + 1, left, score, apeach[index] > 0 ? hers + ring : hers);
}

vector<int> solution(int n, vector<int> info) {
  apeach = info;
  shoot(0, n, 0, 0);
  return answer;
}
