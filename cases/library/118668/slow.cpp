// judge-expect: TLE
// Tries every order of studying and solving, and remembers nothing. Exponential.
#include <algorithm>
#include <vector>

using namespace std;

int least_time(int alp, int cop, int alp_goal, int cop_goal, const vector<vector<int>>& problems) {
  if (alp >= alp_goal && cop >= cop_goal) return 0;
  int least = 301;
  for (const auto& problem : problems) {
    const bool helps = (alp < alp_goal && problem[2] > 0) || (cop < cop_goal && problem[3] > 0);
    if (!helps || alp < problem[0] || cop < problem[1]) continue;
    least = min(least, problem[4] + least_time(alp + problem[2], cop + problem[3], alp_goal,
                                               cop_goal, problems));
  }
  return least;
}

int solution(int alp, int cop, vector<vector<int>> problems) {
  int alp_goal = 0;
  int cop_goal = 0;
  for (const auto& problem : problems) {
    alp_goal = max(alp_goal, problem[0]);
    cop_goal = max(cop_goal, problem[1]);
  }
  problems.push_back({0, 0, 1, 0, 1});
  problems.push_back({0, 0, 0, 1, 1});
  return least_time(alp, cop, alp_goal, cop_goal, problems);
}
