// judge-expect: TLE
// Works out the best row afresh for every house that could be spared. O(n^2).
#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<int> money) {
  int answer = 0;
  for (size_t spared = 0; spared < money.size(); ++spared) {
    int before = 0;
    int best = 0;
    for (size_t step = 1; step < money.size(); ++step) {
      const int with_this = before + money[(spared + step) % money.size()];
      before = best;
      best = max(best, with_this);
    }
    answer = max(answer, best);
  }
  return answer;
}
