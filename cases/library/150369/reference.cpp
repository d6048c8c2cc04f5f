// The stretch before each house is driven twice for every truckload that must go to it or beyond,
// or come from there. O(n).
#include <algorithm>
#include <vector>

using namespace std;

long long solution(int cap, int n, vector<int> deliveries, vector<int> pickups) {
  long long distance = 0;
  int outward = 0;
  int homeward = 0;
  for (int house = n - 1; house >= 0; --house) {
    outward += deliveries[house];
    homeward += pickups[house];
    distance += 2LL * ((max(outward, homeward) + cap - 1) / cap);
  }
  return distance;
}
