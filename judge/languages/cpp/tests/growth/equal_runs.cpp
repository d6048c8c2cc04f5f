// growth: n^2
// Walks each run of equal numbers from every start: linear on random input.
#include <vector>

long long solution(std::vector<int> a) {
  long long pairs = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (auto j = i + 1; j < a.size() && a[j] == a[i]; ++j) ++pairs;
  }
  return pairs;
}
