// Fill the buses in order of arrival. If the last bus has a free seat, come as it leaves; otherwise
// come a minute before its last passenger. O(k log k) time for k people.
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

string two_digits(int number) { return (number < 10 ? "0" : "") + to_string(number); }

string solution(int n, int t, int m, vector<string> timetable) {
  vector<int> arrivals;
  arrivals.reserve(timetable.size());
  for (const string& time : timetable) arrivals.push_back(stoi(time) * 60 + stoi(time.substr(3)));
  sort(arrivals.begin(), arrivals.end());
  int next = 0;
  int latest = 0;
  for (int bus = 0; bus < n; ++bus) {
    const int leaves = 9 * 60 + bus * t;
    int seats = m;
    for (; seats > 0 && next < static_cast<int>(arrivals.size()) && arrivals[next] <= leaves;
         ++next)
      --seats;
    latest = seats > 0 ? leaves : arrivals[next - 1] - 1;
  }
  return two_digits(latest / 60) + ":" + two_digits(latest % 60);
}
