// judge-expect: TLE
// Compares every number with every other. O(n^2) time.
#include <string>
#include <vector>

using namespace std;

bool solution(vector<string> phone_book) {
  for (const string& a : phone_book)
    for (const string& b : phone_book)
      if (a.size() < b.size() && b.compare(0, a.size(), a) == 0) return false;
  return true;
}
