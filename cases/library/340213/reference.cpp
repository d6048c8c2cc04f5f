// Works in seconds, and skips the opening at the start and after every command. O(commands).
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

int seconds_of(const string& time) { return stoi(time.substr(0, 2)) * 60 + stoi(time.substr(3)); }

string two_digits(int number) { return (number < 10 ? "0" : "") + to_string(number); }

string solution(string video_len, string pos, string op_start, string op_end,
                vector<string> commands) {
  const int length = seconds_of(video_len);
  const int first = seconds_of(op_start);
  const int last = seconds_of(op_end);
  const auto past_opening = [&](int second) {
    return first <= second && second <= last ? last : second;
  };
  int at = past_opening(seconds_of(pos));
  for (const string& command : commands) {
    at = past_opening(clamp(at + (command == "next" ? 10 : -10), 0, length));
  }
  return two_digits(at / 60) + ":" + two_digits(at % 60);
}
