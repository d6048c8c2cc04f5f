// The first of n elements is in n sets, the next in n - 1, and so on, so its count gives each
// number's place. O(length).
#include <cctype>
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

vector<int> solution(string s) {
  unordered_map<int, size_t> sets_with;
  int number = 0;
  for (const char sign : s) {
    if (isdigit(sign)) {
      number = number * 10 + (sign - '0');
    } else if (number > 0) {
      ++sets_with[number];
      number = 0;
    }
  }
  vector<int> elements(sets_with.size());
  for (const auto& [element, sets] : sets_with) elements[elements.size() - sets] = element;
  return elements;
}
