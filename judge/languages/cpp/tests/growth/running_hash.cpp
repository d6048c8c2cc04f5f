// growth: n
// Hashes the numbers in one pass.
#include <vector>

long long solution(std::vector<int> a) {
  long long hash = 0;
  for (const int number : a) hash = (hash * 31 + number) % 1000000007;
  return hash;
}
