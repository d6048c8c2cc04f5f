// The subtracted numbers must add up to (sum - target) / 2, so count the subsets with that total.
// O(n * sum).
#include <numeric>
#include <vector>

using namespace std;

int solution(vector<int> numbers, int target) {
  const int excess = accumulate(numbers.begin(), numbers.end(), 0) - target;
  if (excess < 0 || excess % 2 != 0) return 0;
  vector<int> subsets(excess / 2 + 1);
  subsets[0] = 1;
  for (const int number : numbers) {
    for (int total = excess / 2; total >= number; --total)
      subsets[total] += subsets[total - number];
  }
  return subsets.back();
}
