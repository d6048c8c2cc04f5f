// Keeps each column as a string from the bottom up, so that erasing a block lets the rest fall.
// Each round costs O(m * n).
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

// Removes all squares at once, and returns how many blocks went.
int remove_squares(vector<string>& columns) {
  vector<string> marked = columns;
  for (size_t x = 1; x < columns.size(); ++x) {
    const string& left = columns[x - 1];
    const string& right = columns[x];
    for (size_t y = 1; y < min(left.size(), right.size()); ++y) {
      if (left[y] != left[y - 1] || left[y] != right[y] || left[y] != right[y - 1]) continue;
      marked[x][y] = marked[x][y - 1] = marked[x - 1][y] = marked[x - 1][y - 1] = ' ';
    }
  }
  int removed = 0;
  for (string& column : marked) {
    removed += static_cast<int>(count(column.begin(), column.end(), ' '));
    column.erase(remove(column.begin(), column.end(), ' '), column.end());
  }
  columns = marked;
  return removed;
}

int solution(int m, int n, vector<string> board) {
  vector<string> columns(n);
  for (int row = m - 1; row >= 0; --row) {
    for (int x = 0; x < n; ++x) columns[x] += board[row][x];
  }
  int total = 0;
  while (const int removed = remove_squares(columns)) total += removed;
  return total;
}
