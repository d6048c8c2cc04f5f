// Approach 3. Backtrack on one array: skip a ring, or take it with one arrow more than Apeach. Ties
// are settled on the spot. At most 2^10 leaves. The statics are never reset, as the site allows.
class Solution {
  static int[] ryan = new int[11];
  static int[] answer = {-1};
  static int bestMargin;

  public int[] solution(int n, int[] info) {
    shoot(info, 0, n, 0);
    return answer;
  }

  static void shoot(int[] apeach, int index, int left, int margin) {
    int ring = 10 - index;
    if (ring == 0) {
      ryan[index] = left;
      if (margin > bestMargin || margin == bestMargin && margin > 0 && winsTie()) {
        bestMargin = margin;
        answer = ryan.clone();
      }
      return;
    }
    if (left > apeach[index]) {
      ryan[index] = apeach[index] + 1;
      shoot(apeach, index + 1, left - ryan[index], margin + ring);
      ryan[index] = 0;
    }
    shoot(apeach, index + 1, left, apeach[index] > 0 ? margin - ring : margin);
  }

  static boolean winsTie() {
    for (int i = 10; i >= 0; i--) {
      if (ryan[i] != answer[i]) {
        return ryan[i] > answer[i];
      }
    }
    return false;
  }
}
