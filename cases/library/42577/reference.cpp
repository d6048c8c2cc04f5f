// In dictionary order, a number that begins any other also begins the next one. O(n log n)
// comparisons.
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

bool solution(vector<string> phone_book) {
  sort(phone_book.begin(), phone_book.end());
  const auto begins = [](const string& a, const string& b) {
    return b.compare(0, a.size(), a) == 0;
  };
  return adjacent_find(phone_book.begin(), phone_book.end(), begins) == phone_book.end();
}
