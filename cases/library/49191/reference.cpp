// Close the results under "beats someone who beats". A rank is known when the boxer is then above
// or below each of the others. O(n^2) operations on bit sets.
#include <bitset>
#include <vector>

using namespace std;

int solution(int n, vector<vector<int>> results) {
  vector<bitset<101>> beats(n + 1);
  for (const auto& result : results) beats[result[0]].set(result[1]);
  for (int middle = 1; middle <= n; ++middle)
    for (auto& beaten : beats)
      if (beaten[middle]) beaten |= beats[middle];
  int ranked = 0;
  for (int boxer = 1; boxer <= n; ++boxer) {
    int compared = 0;
    for (int other = 1; other <= n; ++other)
      if (beats[boxer][other] || beats[other][boxer]) ++compared;
    if (compared == n - 1) ++ranked;
  }
  return ranked;
}
