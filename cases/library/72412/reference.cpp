// File each score under all 16 conditions that its applicant meets, and sort the lists. A query is
// then one binary search. O((n + q) log n) time.
#include <algorithm>
#include <sstream>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

using namespace std;

// The first letters of the four choices, which tell them apart, and the score.
pair<string, int> parse(const string& line) {
  istringstream words(line);
  string key;
  string word;
  while (key.size() < 4 && words >> word)
    if (word != "and") key += word[0];
  int score = 0;
  words >> score;
  return {key, score};
}

vector<int> solution(vector<string> info, vector<string> query) {
  unordered_map<string, vector<int>> scores;
  for (const string& line : info) {
    const auto [key, score] = parse(line);
    for (int ignored = 0; ignored < 16; ++ignored) {
      string condition = key;
      for (int choice = 0; choice < 4; ++choice)
        if ((ignored >> choice & 1) == 1) condition[choice] = '-';
      scores[condition].push_back(score);
    }
  }
  for (auto& [condition, list] : scores) sort(list.begin(), list.end());
  vector<int> counts;
  for (const string& line : query) {
    const auto [condition, least] = parse(line);
    const auto& list = scores[condition];
    counts.push_back(list.end() - lower_bound(list.begin(), list.end(), least));
  }
  return counts;
}
