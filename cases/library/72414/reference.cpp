// Mark where viewers come and go. Summing that once gives the viewers of each second, and summing
// again the time watched so far, so each start costs one subtraction. O(logs + seconds) time.
#include <numeric>
#include <string>
#include <vector>

using namespace std;

int seconds_in(const string& time) {
  return stoi(time) * 3600 + stoi(time.substr(3)) * 60 + stoi(time.substr(6));
}

string two_digits(int number) { return (number < 10 ? "0" : "") + to_string(number); }

string solution(string play_time, string adv_time, vector<string> logs) {
  const int length = seconds_in(play_time);
  const int advert = seconds_in(adv_time);
  vector<long long> watched(length + 2);  // In the end, the total before each moment.
  for (const string& entry : logs) {
    ++watched[seconds_in(entry.substr(0, 8)) + 1];
    --watched[seconds_in(entry.substr(9)) + 1];
  }
  partial_sum(watched.begin(), watched.end(), watched.begin());
  partial_sum(watched.begin(), watched.end(), watched.begin());
  int best = 0;
  for (int start = 1; start + advert <= length; ++start)
    if (watched[start + advert] - watched[start] > watched[best + advert] - watched[best])
      best = start;
  return two_digits(best / 3600) + ":" + two_digits(best / 60 % 60) + ":" + two_digits(best % 60);
}
