// growth: 2^n
// Tries every subset.
#include <vector>

long long count_from(const std::vector<int>& a, std::size_t next, long long sum) {
  if (next == a.size()) return sum % 7 == 0 ? 1 : 0;
  return count_from(a, next + 1, sum) + count_from(a, next + 1, sum + a[next]);
}

long long solution(std::vector<int> a) { return count_from(a, 0, 0); }
