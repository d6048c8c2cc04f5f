// Score each repeating pattern, and list those with the best score. O(n) time.
#include <algorithm>
#include <vector>

using namespace std;

vector<int> solution(vector<int> answers) {
  const vector<vector<int>> patterns{
      {1, 2, 3, 4, 5}, {2, 1, 2, 3, 2, 4, 2, 5}, {3, 3, 1, 1, 2, 2, 4, 4, 5, 5}};
  vector<int> scores;
  for (const auto& pattern : patterns) {
    int score = 0;
    for (int i = 0; i < static_cast<int>(answers.size()); ++i)
      if (answers[i] == pattern[i % static_cast<int>(pattern.size())]) ++score;
    scores.push_back(score);
  }
  const int best = *max_element(scores.begin(), scores.end());
  vector<int> winners;
  for (int i = 0; i < static_cast<int>(scores.size()); ++i)
    if (scores[i] == best) winners.push_back(i + 1);
  return winners;
}
