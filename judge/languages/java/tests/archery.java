// Every set of rings. The benchmark puts state at the two capital marks.
class Solution {
  // TOP
  public int[] solution(int n, int[] info) {
    // CALL
    int[] best = {-1};
    int bestKey = 0;
    for (int mask = 0; mask < 1024; mask++) {
      int[] shot = new int[11];
      shot[10] = n;
      int margin = 0;
      for (int i = 0; i < 10; i++) {
        if ((mask >> i & 1) == 1) {
          shot[i] = info[i] + 1;
          shot[10] -= shot[i];
          margin += 10 - i;
        } else if (info[i] > 0) {
          margin -= 10 - i;
        }
      }
      int key = (margin * 16 + shot[10]) * 1024 + mask;
      if (shot[10] >= 0 && margin > 0 && key > bestKey) {
        bestKey = key;
        best = shot;
      }
    }
    return best;
  }
}
