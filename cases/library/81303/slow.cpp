// judge-expect: TLE
// Keeps the remaining rows in an array, and shifts them at each change. O(n * commands) time.
#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

using namespace std;

string solution(int n, int k, vector<string> cmd) {
  vector<int> rows(n);
  iota(rows.begin(), rows.end(), 0);
  vector<int> deleted;
  for (const string& command : cmd) {
    if (command == "C") {
      deleted.push_back(rows[k]);
      rows.erase(rows.begin() + k);
      k = min(k, static_cast<int>(rows.size()) - 1);
    } else if (command == "Z") {
      const int back = deleted.back();
      deleted.pop_back();
      if (back < rows[k]) ++k;
      rows.insert(lower_bound(rows.begin(), rows.end(), back), back);
    } else {
      k += (command[0] == 'U' ? -1 : 1) * stoi(command.substr(2));
    }
  }
  string marks(n, 'O');
  for (const int row : deleted) marks[row] = 'X';
  return marks;
}
