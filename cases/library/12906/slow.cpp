// judge-expect: TLE
// Erases each repeat in place, which shifts all that follows it. O(n^2).
#include <vector>

using namespace std;

vector<int> solution(vector<int> arr) {
  for (auto at = arr.begin() + 1; at != arr.end();) {
    at = *at == *(at - 1) ? arr.erase(at) : at + 1;
  }
  return arr;
}
