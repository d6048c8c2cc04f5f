// Times drawn over a whole day never meet, so requests are drawn close behind each other.
#include <algorithm>
#include <array>
#include <cmath>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {
namespace {

string padded(int number, int digits) { return to_string(1000 + number).substr(4 - digits); }

string clock_text(int time) {
  return padded(time / 3'600'000, 2) + ":" + padded(time / 60'000 % 60, 2) + ":" +
         padded(time / 1000 % 60, 2) + "." + padded(time % 1000, 3);
}

string duration_text(int duration) {
  string text = to_string(duration / 1000) + "." + padded(duration % 1000, 3);
  while (text.back() == '0') text.pop_back();
  if (text.back() == '.') text.pop_back();
  return text + "s";
}

}  // namespace

string validate(const vector<string>& lines) {
  for (const string& line : lines) {
    const auto duration = lround(stod(line.substr(line.rfind(' '))) * 1000);
    if (duration < 1 || duration > 3000) return say("a request must take from 0.001s to 3s");
  }
  return "";
}

tuple<vector<string>> generate(judge::Random& random, int size) {
  constexpr int last_of_day = 86'399'999;
  const int longest_step = array{100, 1500, 4000}[random.below(3)];
  int end = random.below(4) == 0 ? 0 : random.between(0, last_of_day);
  vector<string> lines;
  while (ssize(lines) < min(size, 2000)) {
    const int duration =
        random.below(3) == 0 ? 100 * random.between(1, 30) : random.between(1, 3000);
    // A step of duration + 998 just reaches the second that begins at the previous end.
    const bool borderline = longest_step > 100 && random.below(3) == 0;
    end += borderline ? duration + random.between(997, 1000) : random.between(0, longest_step);
    end = min(end, last_of_day);
    lines.push_back("2016-09-15 " + clock_text(end) + " " + duration_text(duration));
  }
  return {lines};
}

}  // namespace rules
