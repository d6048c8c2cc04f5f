// Write out 0, 1, 2 and so on in base n until every turn has a digit, and take each m-th. O(tm)
// time.
#include <string>

using namespace std;

string in_base(int number, int base) {
  const char digit = "0123456789ABCDEF"[number % base];
  return number < base ? string(1, digit) : in_base(number / base, base) + digit;
}

string solution(int n, int t, int m, int p) {
  string spoken;
  for (int number = 0; static_cast<int>(spoken.size()) < t * m; ++number)
    spoken += in_base(number, n);
  string answer;
  for (int turn = 0; turn < t; ++turn) answer += spoken[turn * m + p - 1];
  return answer;
}
