// Each truck enters a second after the one before, or when enough earlier ones have left. O(n).
#include <algorithm>
#include <vector>

using namespace std;

int solution(int bridge_length, int weight, vector<int> truck_weights) {
  vector<int> leaves;
  leaves.reserve(truck_weights.size());
  size_t oldest = 0;
  int load = 0;
  int now = 0;
  for (const int truck : truck_weights) {
    ++now;
    for (load += truck; load > weight; ++oldest) {
      now = max(now, leaves[oldest]);
      load -= truck_weights[oldest];
    }
    leaves.push_back(now + bridge_length);
  }
  return leaves.back();
}
