// Breadth-first search over the words, where a step changes one letter. O(words^2 * length).
#include <queue>
#include <string>
#include <utility>
#include <vector>

using namespace std;

bool one_apart(const string& a, const string& b) {
  int differences = 0;
  for (size_t i = 0; i < a.size(); ++i) differences += a[i] != b[i] ? 1 : 0;
  return differences == 1;
}

int solution(string begin, string target, vector<string> words) {
  vector<bool> seen(words.size());
  queue<pair<string, int>> waiting;
  for (waiting.emplace(begin, 0); !waiting.empty(); waiting.pop()) {
    const auto& [word, steps] = waiting.front();
    if (word == target) return steps;
    for (size_t i = 0; i < words.size(); ++i) {
      if (seen[i] || !one_apart(word, words[i])) continue;
      seen[i] = true;
      waiting.emplace(words[i], steps + 1);
    }
  }
  return 0;
}
