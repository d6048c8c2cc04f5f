// Every set of rings. The benchmark puts state at the two capital marks.
#include <stdlib.h>
#include <string.h>
// TOP
int* solution(int n, int info[], size_t info_len) {
  // CALL
  int* best = calloc(info_len, sizeof(int));
  int best_key = 0;
  best[0] = -1;
  for (int mask = 0; mask < 1024; mask++) {
    int shot[11] = {[10] = n};
    int margin = 0;
    for (int i = 0; i < 10; i++) {
      if (mask >> i & 1) {
        shot[i] = info[i] + 1;
        shot[10] -= shot[i];
        margin += 10 - i;
      } else if (info[i] > 0) {
        margin -= 10 - i;
      }
    }
    int key = (margin * 16 + shot[10]) * 1024 + mask;
    if (shot[10] >= 0 && margin > 0 && key > best_key) {
      best_key = key;
      memcpy(best, shot, sizeof shot);
    }
  }
  return best;
}
