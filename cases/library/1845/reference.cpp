// Take one of each kind, until the kinds or the picks run out. O(n) time.
#include <algorithm>
#include <unordered_set>
#include <vector>

using namespace std;

int solution(vector<int> nums) {
  const unordered_set<int> kinds(nums.begin(), nums.end());
  return static_cast<int>(min(kinds.size(), nums.size() / 2));
}
