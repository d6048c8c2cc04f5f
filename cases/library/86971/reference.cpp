// Hang the tree from tower 1. Cutting the wire above a tower splits off its subtree, so count the
// size of each. O(n) time.
#include <algorithm>
#include <cstdlib>
#include <vector>

using namespace std;

int count_below(const vector<vector<int>>& neighbours, int tower, int parent, vector<int>& sizes) {
  int towers = 1;
  for (const int next : neighbours[tower])
    if (next != parent) towers += count_below(neighbours, next, tower, sizes);
  sizes.push_back(towers);
  return towers;
}

int solution(int n, vector<vector<int>> wires) {
  vector<vector<int>> neighbours(n + 1);
  for (const auto& wire : wires) {
    neighbours[wire[0]].push_back(wire[1]);
    neighbours[wire[1]].push_back(wire[0]);
  }
  vector<int> sizes;
  count_below(neighbours, 1, 0, sizes);
  int least = n;
  for (const int towers : sizes) least = min(least, abs(n - 2 * towers));
  return least;
}
