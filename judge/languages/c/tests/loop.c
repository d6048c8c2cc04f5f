#include <stdio.h>

long spread(int n, int info[], int index, int left) {
  if (index == 10) {
    info[10] = left;
    int* answer = solution(n, info, 11);
    const int first = answer[0];
    free(answer);
    return first;
  }
  long sum = 0;
  for (info[index] = 0; info[index] <= left; ++info[index]) {
    sum += spread(n, info, index + 1, left - info[index]);
  }
  return sum;
}

int main(void) {
  int info[11];
  for (int n = 1; n <= 10; ++n) printf("%ld\n", spread(n, info, 0, n));
}
