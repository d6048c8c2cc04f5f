// growth: n log n
// Finds the median by heap sort.
#include <algorithm>
#include <vector>

long long solution(std::vector<int> a) {
  std::make_heap(a.begin(), a.end());
  std::sort_heap(a.begin(), a.end());
  return a[a.size() / 2];
}
