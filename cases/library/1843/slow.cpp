// judge-expect: TLE
// Tries every cut of every run again and again, and remembers nothing. O(3^n) time.
#include <algorithm>
#include <climits>
#include <string>
#include <utility>
#include <vector>

using namespace std;

pair<int, int> extremes(const vector<string>& arr, int first, int last) {
  if (first == last) return {stoi(arr[first]), stoi(arr[first])};
  int least = INT_MAX;
  int most = INT_MIN;
  for (int sign = first + 1; sign < last; sign += 2) {
    const auto [left_least, left_most] = extremes(arr, first, sign - 1);
    const auto [right_least, right_most] = extremes(arr, sign + 1, last);
    const bool adds = arr[sign] == "+";
    least = min(least, left_least + (adds ? right_least : -right_most));
    most = max(most, left_most + (adds ? right_most : -right_least));
  }
  return {least, most};
}

int solution(vector<string> arr) {
  return extremes(arr, 0, static_cast<int>(arr.size()) - 1).second;
}
