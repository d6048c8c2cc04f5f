// The values made of k digits are the k-digit repeat of N, and whatever one operation gives from
// two values whose digits add up to k. Positive values are enough. Some 100,000 operations in all.
#include <unordered_set>
#include <vector>

using namespace std;

void combine(const vector<int>& lefts, const vector<int>& rights, unordered_set<int>& seen,
             vector<int>& fresh) {
  for (const int left : lefts)
    for (const int right : rights)
      for (const int value : {left + right, left - right, left * right, left / right})
        if (value > 0 && seen.insert(value).second) fresh.push_back(value);
}

int solution(int N, int number) {
  // made[k] has the values that need exactly k digits. Each is below 10^k, so none overflows.
  vector<vector<int>> made(9);
  unordered_set<int> seen;
  int repeat = 0;
  for (int digits = 1; digits <= 8; ++digits) {
    repeat = repeat * 10 + N;
    if (seen.insert(repeat).second) made[digits].push_back(repeat);
    for (int left = 1; left < digits; ++left)
      combine(made[left], made[digits - left], seen, made[digits]);
    if (seen.contains(number)) return digits;
  }
  return -1;
}
