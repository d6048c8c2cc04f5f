// Work in whole milliseconds. Some busiest second begins just as a request ends, so count the
// requests that touch each such second. O(n^2) time.
#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

using namespace std;

int milliseconds(const string& seconds) { return static_cast<int>(lround(stod(seconds) * 1000)); }

int solution(vector<string> lines) {
  vector<int> starts;
  vector<int> ends;
  for (const string& line : lines) {
    const int minutes = stoi(line.substr(11)) * 60 + stoi(line.substr(14));
    ends.push_back(minutes * 60'000 + milliseconds(line.substr(17)));
    starts.push_back(ends.back() - milliseconds(line.substr(24)) + 1);
  }
  int most = 0;
  for (const int from : ends) {
    int count = 0;
    for (int i = 0; i < static_cast<int>(ends.size()); ++i)
      if (ends[i] >= from && starts[i] < from + 1000) ++count;
    most = max(most, count);
  }
  return most;
}
