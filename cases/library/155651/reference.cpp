// The answer is the most rooms that are in use or being cleaned in any one minute, which a running
// sum of arrivals and departures gives. O(n + minutes in a day).
#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

using namespace std;

int minute_of(const string& time) { return stoi(time.substr(0, 2)) * 60 + stoi(time.substr(3)); }

int solution(vector<vector<string>> book_time) {
  const int cleaning = 10;
  vector<int> busy(24 * 60 + cleaning);
  for (const auto& booking : book_time) {
    ++busy[minute_of(booking[0])];
    --busy[minute_of(booking[1]) + cleaning];
  }
  partial_sum(busy.begin(), busy.end(), busy.begin());
  return *max_element(busy.begin(), busy.end());
}
