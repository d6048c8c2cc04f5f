// Wins or gives up each ring in turn, in C. A list comes with its length, and the answer is a block
// from malloc().
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static int shots[11];
static int best[11];
static int best_margin;

static bool has_more_low_arrows(void) {
  for (int i = 10; i > 0; i--) {
    if (shots[i] != best[i]) return shots[i] > best[i];
  }
  return false;
}

static void search(const int info[], int index, int left, int margin) {
  if (index == 10) {
    shots[10] = left;
    if (margin > best_margin || (margin == best_margin && has_more_low_arrows())) {
      best_margin = margin;
      memcpy(best, shots, sizeof shots);
    }
    return;
  }
  if (left > info[index]) {
    shots[index] = info[index] + 1;
    search(info, index + 1, left - shots[index], margin + 10 - index);
  }
  shots[index] = 0;
  search(info, index + 1, left, info[index] > 0 ? margin - (10 - index) : margin);
}

int* solution(int n, int info[], size_t info_len) {
  search(info, 0, n, 0);
  if (best_margin == 0) {
    best[0] = -1;
    info_len = 1;
  }
  return memcpy(malloc(info_len * sizeof(int)), best, info_len * sizeof(int));
}
