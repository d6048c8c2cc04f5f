// A stack: each digit removes the smaller ones before it while removals are left, and the rest come
// off the end. O(n).
#include <string>

using namespace std;

string solution(string number, int k) {
  string kept;
  for (const char digit : number) {
    for (; k > 0 && !kept.empty() && kept.back() < digit; --k) kept.pop_back();
    kept += digit;
  }
  kept.resize(kept.size() - k);
  return kept;
}
