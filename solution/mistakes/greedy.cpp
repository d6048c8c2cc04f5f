// Greedy: takes rings in order of points per arrow, after one sort. A knapsack needs more.
// Smallest failing input: n = 2, info = [0,1,1,0,0,0,0,0,0,0,0]. judge-expect: WA
#include <algorithm>
#include <vector>

using namespace std;

vector<int> solution(int n, vector<int> info) {
  const auto gain = [&](int i) { return (10 - i) * (info[i] > 0 ? 2 : 1); };
  vector<int> order = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  stable_sort(order.begin(), order.end(),
              [&](int a, int b) { return gain(a) * (info[b] + 1) > gain(b) * (info[a] + 1); });
  vector<int> ryan(11);
  int margin = 0;
  for (const int i : order) {
    if (n > info[i]) {
      ryan[i] = info[i] + 1;
      n -= ryan[i];
      margin += 10 - i;
    } else if (info[i] > 0) {
      margin -= 10 - i;
    }
  }
  ryan[10] = n;
  return margin > 0 ? ryan : vector<int>{-1};
}
