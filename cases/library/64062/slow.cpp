// judge-expect: TLE
// Searches every window of k stones for its maximum. O(n * k).
#include <algorithm>
#include <climits>
#include <vector>

using namespace std;

int solution(vector<int> stones, int k) {
  int friends = INT_MAX;
  for (auto first = stones.begin(); stones.end() - first >= k; ++first) {
    friends = min(friends, *max_element(first, first + k));
  }
  return friends;
}
