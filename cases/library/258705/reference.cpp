// Go through the downward triangles from the left. Each stays alone, or joins its left, right or
// top neighbour. Only a join to the right affects the next one, so count those ways apart. O(n)
// time.
#include <vector>

using namespace std;

int solution(int n, vector<int> tops) {
  constexpr int modulus = 10007;
  int joined_right = 0;
  int others = 1;
  for (int i = 0; i < n; ++i) {
    const int all = (joined_right + others) % modulus;
    others = (all * (1 + tops[i]) + others) % modulus;
    joined_right = all;
  }
  return (joined_right + others) % modulus;
}
