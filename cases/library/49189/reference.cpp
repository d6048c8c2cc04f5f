// Breadth-first search from node 1 finds the nodes in order of distance. O(n + edges) time.
#include <algorithm>
#include <vector>

using namespace std;

int solution(int n, vector<vector<int>> vertex) {
  vector<vector<int>> neighbours(n + 1);
  for (const auto& edge : vertex) {
    neighbours[edge[0]].push_back(edge[1]);
    neighbours[edge[1]].push_back(edge[0]);
  }
  vector<int> steps(n + 1, -1);
  steps[1] = 0;
  vector<int> found{1};
  for (int next = 0; next < static_cast<int>(found.size()); ++next) {
    const int from = found[next];
    for (const int to : neighbours[from]) {
      if (steps[to] >= 0) continue;
      steps[to] = steps[from] + 1;
      found.push_back(to);
    }
  }
  return static_cast<int>(count(steps.begin(), steps.end(), steps[found.back()]));
}
