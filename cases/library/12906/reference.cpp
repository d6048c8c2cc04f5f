// Keeps the first number of each run, in one pass. O(n).
#include <algorithm>
#include <vector>

using namespace std;

vector<int> solution(vector<int> arr) {
  arr.erase(unique(arr.begin(), arr.end()), arr.end());
  return arr;
}
