// What is left of k depends only on the set of dungeons done, not on their order. So find the sets
// that can be reached, as bit masks. O(2^n n) time.
#include <algorithm>
#include <bitset>
#include <vector>

using namespace std;

int solution(int k, vector<vector<int>> dungeons) {
  const int count = static_cast<int>(dungeons.size());
  vector<int> left(1 << count, -1);  // -1 for a set that cannot be reached.
  left[0] = k;
  int most = 0;
  for (int done = 0; done < 1 << count; ++done) {
    if (left[done] < 0) continue;
    most = max(most, static_cast<int>(bitset<8>(done).count()));
    for (int next = 0; next < count; ++next)
      if ((done >> next & 1) == 0 && left[done] >= dungeons[next][0])
        left[done | 1 << next] = left[done] - dungeons[next][1];
  }
  return most;
}
