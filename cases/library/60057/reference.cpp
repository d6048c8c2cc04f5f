// Tries every unit length, and adds up each run of equal units without building the text. O(n^2).
#include <algorithm>
#include <string>

using namespace std;

int solution(string s) {
  size_t best = s.size();
  for (size_t unit = 1; 2 * unit <= s.size(); ++unit) {
    size_t length = 0;
    for (size_t at = 0; at < s.size();) {
      const string piece = s.substr(at, unit);
      int repeats = 0;
      for (; at < s.size() && s.compare(at, unit, piece) == 0; at += unit) ++repeats;
      length += piece.size() + (repeats > 1 ? to_string(repeats).size() : 0);
    }
    best = min(best, length);
  }
  return static_cast<int>(best);
}
