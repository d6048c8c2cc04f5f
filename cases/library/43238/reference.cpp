// Binary search on the time, up to what the fastest officer alone would need. Below that bound no
// officer serves more than n people, so the sum fits. O(officers * log(answer)).
#include <algorithm>
#include <vector>

using namespace std;

long long solution(int n, vector<int> times) {
  long long too_short = 0;
  long long enough = static_cast<long long>(n) * *min_element(times.begin(), times.end());
  while (enough - too_short > 1) {
    const long long middle = too_short + (enough - too_short) / 2;
    long long served = 0;
    for (const int time : times) served += middle / time;
    (served >= n ? enough : too_short) = middle;
  }
  return enough;
}
