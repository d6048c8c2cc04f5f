// A word counts once, if each of its occurrences has a hidden character. The order of clicks only
// decides which occurrence that is. O(n) time.
#include <algorithm>
#include <string>
#include <unordered_set>
#include <vector>

using namespace std;

int solution(string message, vector<vector<int>> spoiler_ranges) {
  const int length = static_cast<int>(message.size());
  vector<bool> hidden(length);
  for (const auto& range : spoiler_ranges)
    fill(hidden.begin() + range[0], hidden.begin() + range[1] + 1, true);
  unordered_set<string> all_words;
  unordered_set<string> open_words;
  for (int place = 0; place < length; ++place) {
    string word;
    bool is_spoiler = false;
    for (; place < length && message[place] != ' '; ++place) {
      word += message[place];
      is_spoiler = is_spoiler || hidden[place];
    }
    all_words.insert(word);
    if (!is_spoiler) open_words.insert(word);
  }
  return static_cast<int>(all_words.size() - open_words.size());
}
