// Count the brackets that are open. The count may never be negative, and must end at 0. O(n) time.
#include <string>

using namespace std;

bool solution(string s) {
  int open = 0;
  for (const char bracket : s) {
    open += bracket == '(' ? 1 : -1;
    if (open < 0) return false;
  }
  return open == 0;
}
