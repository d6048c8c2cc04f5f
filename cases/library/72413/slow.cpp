// judge-expect: TLE
// Finds the fares by trying every route that visits no place twice. Exponential.
#include <algorithm>
#include <vector>

using namespace std;

void explore(const vector<vector<int>>& fares, int place, int paid, vector<bool>& on_route,
             vector<int>& cheapest) {
  if (on_route[place]) return;
  on_route[place] = true;
  cheapest[place] = min(cheapest[place], paid);
  for (const auto& fare : fares) {
    if (fare[0] == place) explore(fares, fare[1], paid + fare[2], on_route, cheapest);
    if (fare[1] == place) explore(fares, fare[0], paid + fare[2], on_route, cheapest);
  }
  on_route[place] = false;
}

int solution(int n, int s, int a, int b, vector<vector<int>> fares) {
  vector<int> total(n + 1);
  for (const int start : {s, a, b}) {
    vector<bool> on_route(n + 1);
    vector<int> cheapest(n + 1, 100000000);
    explore(fares, start, 0, on_route, cheapest);
    for (int place = 0; place <= n; ++place) total[place] += cheapest[place];
  }
  return *min_element(total.begin(), total.end());
}
