// Words are joined by single spaces, and the ranges ascend without overlap.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {

string validate(const string& message, const vector<vector<int>>& /*spoiler_ranges*/) {
  if (message.starts_with(' ') || message.ends_with(' '))
    return say("message must begin and end with a word");
  return "";
}

tuple<string, vector<vector<int>>> generate(judge::Random& random, int size) {
  const string_view letters =
      array{"ab", "abc1", "abcdefghijklmnopqrstuvwxyz0123456789"}[random.below(3)];
  const int length = min(size, 20'000);
  const auto longest_word = random.between(1, 8);
  string message;
  while (ssize(message) < length) {
    for (auto left = random.between(1, longest_word); left > 0; --left)
      message += letters[random.below(letters.size())];
    message += ' ';
  }
  message.resize(length);
  if (message.back() == ' ') message.back() = letters[0];

  const auto count = length == 20'000 ? 1000 : random.between(1, clamp(length / 3, 1, 1000));
  set<int> starts;
  for (int tries = 0; tries < 2 * count && ssize(starts) < count; ++tries)
    starts.insert(random.between(0, length - 1));
  vector<vector<int>> spoiler_ranges;
  for (auto start = starts.begin(); start != starts.end();) {
    const int first = *start++;
    const int last = random.between(first, (start == starts.end() ? length : *start) - 1);
    spoiler_ranges.push_back({first, last});
  }
  return {message, spoiler_ranges};
}

}  // namespace rules
