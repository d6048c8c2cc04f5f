// By Euler's formula a connected drawing has edges - points + 1 rooms. Each move is made in two
// halves, so that diagonals cross at a point. O(n log n).
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

using namespace std;

using Point = pair<int, int>;

int count_different(vector<Point>& points) {
  sort(points.begin(), points.end());
  return static_cast<int>(unique(points.begin(), points.end()) - points.begin());
}

int solution(vector<int> arrows) {
  const array<int, 8> dx{0, 1, 1, 1, 0, -1, -1, -1};
  const array<int, 8> dy{1, 1, 0, -1, -1, -1, 0, 1};
  vector<Point> points{{0, 0}};
  vector<Point> edges;  // each as the sum of its ends, which no other half move has
  for (const int arrow : arrows) {
    for (int half = 0; half < 2; ++half) {
      const auto [x, y] = points.back();
      points.emplace_back(x + dx[arrow], y + dy[arrow]);
      edges.emplace_back(2 * x + dx[arrow], 2 * y + dy[arrow]);
    }
  }
  return count_different(edges) - count_different(points) + 1;
}
