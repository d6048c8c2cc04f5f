// Floyd-Warshall gives all fares, and then every place is tried as the one where the two part.
// O(n^3).
#include <algorithm>
#include <vector>

using namespace std;

int solution(int n, int s, int a, int b, vector<vector<int>> fares) {
  const int no_way = 100000000;  // above any answer, and three of it still fit an int
  vector<vector<int>> cost(n + 1, vector<int>(n + 1, no_way));
  for (int place = 1; place <= n; ++place) cost[place][place] = 0;
  for (const auto& fare : fares) cost[fare[0]][fare[1]] = cost[fare[1]][fare[0]] = fare[2];
  for (int via = 1; via <= n; ++via) {
    for (auto& row : cost) {
      const int to_via = row[via];
      for (int to = 1; to <= n; ++to) row[to] = min(row[to], to_via + cost[via][to]);
    }
  }
  int best = no_way;
  for (const auto& parting : cost) best = min(best, parting[s] + parting[a] + parting[b]);
  return best < no_way ? best : -1;
}
