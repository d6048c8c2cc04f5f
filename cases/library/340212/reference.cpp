// A higher level never takes longer, so binary search for the lowest that is in time. O(n log d)
// time for difficulties up to d.
#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<int> diffs, vector<int> times, long long limit) {
  int low = 1;
  int high = *max_element(diffs.begin(), diffs.end());
  while (low < high) {
    const int level = (low + high) / 2;
    long long total = times[0];
    for (int i = 1; i < static_cast<int>(diffs.size()); ++i)
      total += max<long long>(diffs[i] - level, 0) * (times[i] + times[i - 1]) + times[i];
    if (total <= limit) {
      high = level;
    } else {
      low = level + 1;
    }
  }
  return low;
}
