// The rows form a doubly linked list. A deleted row keeps its links, and since rows come back in
// reverse order, those are right again by then. O(n + commands + steps) time.
#include <numeric>
#include <string>
#include <vector>

using namespace std;

string solution(int n, int k, vector<string> cmd) {
  // Rows count from 1 here, between two rows that are never selected.
  vector<int> above(n + 2);
  vector<int> below(n + 2);
  iota(above.begin(), above.end(), -1);
  iota(below.begin(), below.end(), 1);
  vector<int> deleted;
  int row = k + 1;
  for (const string& command : cmd) {
    if (command == "C") {
      deleted.push_back(row);
      below[above[row]] = below[row];
      above[below[row]] = above[row];
      row = below[row] > n ? above[row] : below[row];
    } else if (command == "Z") {
      const int back = deleted.back();
      deleted.pop_back();
      below[above[back]] = above[below[back]] = back;
    } else {
      const auto& next = command[0] == 'U' ? above : below;
      for (int steps = stoi(command.substr(2)); steps > 0; --steps) row = next[row];
    }
  }
  string marks(n, 'O');
  for (const int gone : deleted) marks[gone - 1] = 'X';
  return marks;
}
