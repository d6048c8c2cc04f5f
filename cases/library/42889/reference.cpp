// Counts who is stuck at each stage and who has reached it, and compares the rates exactly, by
// multiplying across. O(players + N log N).
#include <algorithm>
#include <numeric>
#include <vector>

using namespace std;

vector<int> solution(int N, vector<int> stages) {
  vector<long long> stuck(N + 2);
  for (const int stage : stages) ++stuck[stage];
  vector<long long> reached = stuck;
  for (int stage = N; stage >= 1; --stage) reached[stage] += reached[stage + 1];
  vector<int> order(N);
  iota(order.begin(), order.end(), 1);
  sort(order.begin(), order.end(), [&](int a, int b) {
    const long long lead = stuck[a] * max(reached[b], 1LL) - stuck[b] * max(reached[a], 1LL);
    return lead != 0 ? lead > 0 : a < b;
  });
  return order;
}
