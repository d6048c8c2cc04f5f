// judge-expect: TLE
// Searches from the start for a pair and removes it, until there is none. O(n^2) time.
#include <string>

using namespace std;

bool solution(string s) {
  for (auto place = s.find("()"); place != string::npos; place = s.find("()")) s.erase(place, 2);
  return s.empty();
}
