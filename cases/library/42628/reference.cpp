// A multiset gives up its least and its greatest number alike. O(n log n).
#include <iterator>
#include <set>
#include <string>
#include <vector>

using namespace std;

vector<int> solution(vector<string> operations) {
  multiset<int> numbers;
  for (const string& operation : operations) {
    if (operation[0] == 'I') {
      numbers.insert(stoi(operation.substr(2)));
    } else if (!numbers.empty()) {
      numbers.erase(operation == "D 1" ? prev(numbers.end()) : numbers.begin());
    }
  }
  if (numbers.empty()) return {0, 0};
  return {*numbers.rbegin(), *numbers.begin()};
}
