// Tries the key in each of its four turns at every place where it overlaps the lock.
// O((n + m)^2 * n^2) at worst.
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

Grid turned(const Grid& grid) {
  Grid result = grid;
  for (size_t row = 0; row < grid.size(); ++row) {
    for (size_t column = 0; column < grid.size(); ++column) {
      result[column][grid.size() - 1 - row] = grid[row][column];
    }
  }
  return result;
}

bool opens(const Grid& key, const Grid& lock, int top, int left) {
  const int m = static_cast<int>(key.size());
  const int n = static_cast<int>(lock.size());
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      const bool covered = row >= top && row < top + m && column >= left && column < left + m;
      const int bump = covered ? key[row - top][column - left] : 0;
      if (lock[row][column] + bump != 1) return false;
    }
  }
  return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
  const int m = static_cast<int>(key.size());
  const int n = static_cast<int>(lock.size());
  for (int turn = 0; turn < 4; ++turn) {
    for (int top = 1 - m; top < n; ++top) {
      for (int left = 1 - m; left < n; ++left) {
        if (opens(key, lock, top, left)) return true;
      }
    }
    key = turned(key);
  }
  return false;
}
