// Follow the given steps. The shortest balanced start is correct exactly if it begins with an
// opening bracket. O(n^2) time.
#include <string>

using namespace std;

string solution(string p) {
  if (p.empty()) return p;
  int length = 1;
  for (int depth = 1; depth > 0; ++length) depth += p[length] == p[0] ? 1 : -1;
  const string rest = solution(p.substr(length));
  if (p[0] == '(') return p.substr(0, length) + rest;
  string mended = "(" + rest + ")";
  for (int i = 1; i < length - 1; ++i) mended += p[i] == '(' ? ')' : '(';
  return mended;
}
