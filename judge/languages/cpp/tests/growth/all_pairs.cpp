// growth: n^2
// Counts inversions pair by pair.
#include <vector>

long long solution(std::vector<int> a) {
  long long inversions = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) inversions += a[j] > a[i] ? 1 : 0;
  }
  return inversions;
}
