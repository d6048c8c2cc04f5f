// With the most cited papers first, h grows while paper h + 1 has more than h citations. O(n log
// n).
#include <algorithm>
#include <functional>
#include <vector>

using namespace std;

int solution(vector<int> citations) {
  sort(citations.begin(), citations.end(), greater<>());
  int h = 0;
  while (h < static_cast<int>(citations.size()) && citations[h] > h) ++h;
  return h;
}
