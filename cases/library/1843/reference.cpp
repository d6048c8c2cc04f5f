// Keep the least and the greatest value of every run of numbers. A sum is greatest with both sides
// greatest, and a difference with its right side least. O(n^3) time for n numbers.
#include <algorithm>
#include <climits>
#include <string>
#include <vector>

using namespace std;

int solution(vector<string> arr) {
  const int count = (static_cast<int>(arr.size()) + 1) / 2;
  vector<vector<int>> least(count, vector<int>(count, INT_MAX));
  vector<vector<int>> most(count, vector<int>(count, INT_MIN));
  for (int first = count - 1; first >= 0; --first) {
    least[first][first] = most[first][first] = stoi(arr[2 * first]);
    for (int last = first + 1; last < count; ++last) {
      for (int cut = first; cut < last; ++cut) {
        const bool adds = arr[2 * cut + 1][0] == '+';
        const int low = adds ? least[cut + 1][last] : -most[cut + 1][last];
        const int high = adds ? most[cut + 1][last] : -least[cut + 1][last];
        least[first][last] = min(least[first][last], least[first][cut] + low);
        most[first][last] = max(most[first][last], most[first][cut] + high);
      }
    }
  }
  return most[0][count - 1];
}
