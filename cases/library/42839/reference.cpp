// Every number is a prefix of some order of the digits. There are at most 13,699 of them, and each
// is tried by division up to its square root.
#include <algorithm>
#include <set>
#include <string>

using namespace std;

bool is_prime(int number) {
  for (int divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return number >= 2;
}

int solution(string numbers) {
  set<int> made;
  sort(numbers.begin(), numbers.end());
  do {
    int number = 0;
    for (const char digit : numbers) {
      number = number * 10 + (digit - '0');
      made.insert(number);
    }
  } while (next_permutation(numbers.begin(), numbers.end()));
  return static_cast<int>(count_if(made.begin(), made.end(), is_prime));
}
