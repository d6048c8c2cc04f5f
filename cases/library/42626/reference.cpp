// A min-heap gives the two mildest foods. A mix can exceed 32 bits. O(n log n).
#include <functional>
#include <queue>
#include <vector>

using namespace std;

int solution(vector<int> scoville, int K) {
  priority_queue<long long, vector<long long>, greater<>> foods(scoville.begin(), scoville.end());
  int mixes = 0;
  for (; foods.top() < K; ++mixes) {
    if (foods.size() == 1) return -1;
    const long long mildest = foods.top();
    foods.pop();
    const long long second = foods.top();
    foods.pop();
    foods.push(mildest + 2 * second);
  }
  return mixes;
}
