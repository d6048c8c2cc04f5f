// Take the cars by their exits. One that has met no camera gets one at its exit, where it serves
// the most cars after it. O(n log n) time.
#include <algorithm>
#include <climits>
#include <vector>

using namespace std;

int solution(vector<vector<int>> routes) {
  sort(routes.begin(), routes.end(), [](const auto& a, const auto& b) { return a[1] < b[1]; });
  int cameras = 0;
  int last_camera = INT_MIN;
  for (const auto& route : routes) {
    if (route[0] <= last_camera) continue;
    ++cameras;
    last_camera = route[1];
  }
  return cameras;
}
