class Loop {
  static long spread(int n, int[] info, int index, int left) {
    if (index == 10) {
      info[10] = left;
      return new Solution().solution(n, info.clone())[0];
    }
    long sum = 0;
    for (info[index] = 0; info[index] <= left; info[index]++) {
      sum += spread(n, info, index + 1, left - info[index]);
    }
    return sum;
  }

  public static void main(String[] arguments) {
    for (int n = 1; n <= 10; n++) {
      System.out.println(spread(n, new int[11], 0, n));
    }
  }
}

class Empty {
  public static void main(String[] none) {}
}
