// The least time for each pair of skills, both capped at what is needed. Skills never fall, so the
// pairs can be settled in order. O(150^2 * problems).
#include <algorithm>
#include <vector>

using namespace std;

int solution(int alp, int cop, vector<vector<int>> problems) {
  int alp_goal = alp;
  int cop_goal = cop;
  for (const auto& problem : problems) {
    alp_goal = max(alp_goal, problem[0]);
    cop_goal = max(cop_goal, problem[1]);
  }
  problems.push_back({0, 0, 1, 0, 1});  // studying is like a problem that needs nothing
  problems.push_back({0, 0, 0, 1, 1});
  const int more_than_studying = 301;
  vector<vector<int>> least(alp_goal + 1, vector<int>(cop_goal + 1, more_than_studying));
  least[alp][cop] = 0;
  for (int a = alp; a <= alp_goal; ++a) {
    for (int c = cop; c <= cop_goal; ++c) {
      for (const auto& problem : problems) {
        if (a < problem[0] || c < problem[1]) continue;
        int& after = least[min(a + problem[2], alp_goal)][min(c + problem[3], cop_goal)];
        after = min(after, least[a][c] + problem[4]);
      }
    }
  }
  return least[alp_goal][cop_goal];
}
