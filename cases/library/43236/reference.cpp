// Binary search for the least gap. For a given gap, keep each rock that is far enough from both the
// last one kept and the goal. O(k log(k + distance)) time for k rocks.
#include <algorithm>
#include <vector>

using namespace std;

int solution(int distance, vector<int> rocks, int n) {
  sort(rocks.begin(), rocks.end());
  int low = 1;
  int high = distance;
  while (low < high) {
    const int gap = low + (high - low + 1) / 2;
    int last = 0;
    int removed = 0;
    for (const int rock : rocks) {
      if (rock - last >= gap && distance - rock >= gap) {
        last = rock;
      } else {
        ++removed;
      }
    }
    if (removed <= n) {
      low = gap;
    } else {
      high = gap - 1;
    }
  }
  return low;
}
