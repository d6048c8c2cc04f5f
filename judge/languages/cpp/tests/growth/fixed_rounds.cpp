// growth: 1
// Mixes the first number a fixed number of times.
#include <vector>

long long solution(const std::vector<int>& a) {
  unsigned long long state = a[0];
  for (int round = 0; round < 200000; ++round) state = (state ^ (state >> 7)) * 31 + 1;
  return static_cast<long long>(state % 1000);
}
