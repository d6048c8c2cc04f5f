// judge-expect: TLE
// Sorts all foods again before each mix. O(n^2 log n).
#include <algorithm>
#include <functional>
#include <vector>

using namespace std;

int solution(vector<int> scoville, int K) {
  vector<long long> foods(scoville.begin(), scoville.end());
  for (int mixes = 0;; ++mixes) {
    sort(foods.begin(), foods.end(), greater<>());
    const long long mildest = foods.back();
    if (mildest >= K) return mixes;
    foods.pop_back();
    if (foods.empty()) return -1;
    foods.back() = mildest + 2 * foods.back();
  }
}
