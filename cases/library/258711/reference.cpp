// Degrees tell all. The new vertex has no edge in and several out, one for each graph. Each bar has
// one vertex with no edge out, and each eight one with two. The rest are doughnuts. O(n).
#include <algorithm>
#include <vector>

using namespace std;

vector<int> solution(vector<vector<int>> edges) {
  int last = 0;
  for (const auto& edge : edges) last = max({last, edge[0], edge[1]});
  vector<int> in(last + 1);
  vector<int> out(last + 1);
  for (const auto& edge : edges) {
    ++out[edge[0]];
    ++in[edge[1]];
  }
  int added = 0;
  int bars = 0;
  int eights = 0;
  for (int vertex = 1; vertex <= last; ++vertex) {
    if (in[vertex] == 0) {
      if (out[vertex] >= 2) added = vertex;
    } else if (out[vertex] == 0) {
      ++bars;
    } else if (out[vertex] == 2) {
      ++eights;
    }
  }
  return {added, out[added] - bars - eights, bars, eights};
}
