// judge-expect: TLE
// Walks along the road, and looks at every car at every point. O(n * road) time.
#include <vector>

using namespace std;

int solution(vector<vector<int>> routes) {
  int cameras = 0;
  int last_camera = -30'001;
  for (int point = -30'000; point <= 30'000; ++point) {
    for (const auto& route : routes) {
      if (route[1] != point || route[0] <= last_camera) continue;
      ++cameras;
      last_camera = point;
    }
  }
  return cameras;
}
