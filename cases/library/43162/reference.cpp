// Search from each computer that no earlier search reached, and count the searches. O(n^2) time.
#include <vector>

using namespace std;

void visit_network(const vector<vector<int>>& computers, int from, vector<bool>& reached) {
  reached[from] = true;
  for (int to = 0; to < static_cast<int>(computers.size()); ++to)
    if (computers[from][to] == 1 && !reached[to]) visit_network(computers, to, reached);
}

int solution(int n, vector<vector<int>> computers) {
  vector<bool> reached(n);
  int networks = 0;
  for (int start = 0; start < n; ++start) {
    if (reached[start]) continue;
    ++networks;
    visit_network(computers, start, reached);
  }
  return networks;
}
