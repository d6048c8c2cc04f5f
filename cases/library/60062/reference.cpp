// Cuts the ring before each weak point in turn. For each set of friends, keeps how many points from
// the cut they can cover. O(points * 2^friends * friends * log points).
#include <algorithm>
#include <bitset>
#include <vector>

using namespace std;

int fewest_for_row(const vector<int>& points, const vector<int>& dist) {
  size_t fewest = dist.size() + 1;
  vector<size_t> covered(size_t{1} << dist.size());
  for (size_t sent = 0; sent < covered.size(); ++sent) {
    if (covered[sent] == points.size()) {
      fewest = min(fewest, bitset<8>(sent).count());
      continue;
    }
    for (size_t i = 0; i < dist.size(); ++i) {
      const size_t with_friend = sent | (size_t{1} << i);
      if (with_friend == sent) continue;
      const auto end = upper_bound(points.begin(), points.end(), points[covered[sent]] + dist[i]);
      covered[with_friend] = max<size_t>(covered[with_friend], end - points.begin());
    }
  }
  return static_cast<int>(fewest);
}

int solution(int n, vector<int> weak, vector<int> dist) {
  const int too_many = static_cast<int>(dist.size()) + 1;
  int fewest = too_many;
  for (size_t cut = 0; cut < weak.size(); ++cut) {
    fewest = min(fewest, fewest_for_row(weak, dist));
    weak.push_back(weak[0] + n);
    weak.erase(weak.begin());
  }
  return fewest == too_many ? -1 : fewest;
}
