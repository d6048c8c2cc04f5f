// judge-expect: TLE
// Counts on a fresh copy of the later prices each time. O(n^2) time, whatever the prices.
#include <vector>

using namespace std;

vector<int> solution(vector<int> prices) {
  vector<int> held;
  while (!prices.empty()) {
    const vector<int> later(prices.begin() + 1, prices.end());
    int seconds = 0;
    for (const int price : later) {
      ++seconds;
      if (price < prices[0]) break;
    }
    held.push_back(seconds);
    prices = later;
  }
  return held;
}
