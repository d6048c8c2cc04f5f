#include <cstdio>

long spread(int n, std::vector<int>& info, int index, int left) {
  if (index == 10) {
    info[10] = left;
    return solution(n, info)[0];
  }
  long sum = 0;
  for (info[index] = 0; info[index] <= left; ++info[index]) {
    sum += spread(n, info, index + 1, left - info[index]);
  }
  return sum;
}

int main() {
  std::vector<int> info(11);
  for (int n = 1; n <= 10; ++n) std::printf("%ld\n", spread(n, info, 0, n));
}
