// A random key hardly ever fits. So the lock is cut from the key, and then perhaps spoilt a little.
#include <algorithm>
#include <judge/rules.hpp>
#include <tuple>
#include <vector>

using namespace std;

namespace {

using Grid = vector<vector<int>>;

Grid transposed(const Grid& grid) {
  Grid result = grid;
  for (size_t row = 0; row < grid.size(); ++row) {
    for (size_t column = 0; column < grid.size(); ++column) result[column][row] = grid[row][column];
  }
  return result;
}

Grid lock_for(judge::Random& random, const Grid& key, int n) {
  const int m = static_cast<int>(key.size());
  const int top = random.between(1 - m, n - 1);
  const int left = random.between(1 - m, n - 1);
  Grid lock(n, vector<int>(n, 1));
  for (int row = max(top, 0); row < min(top + m, n); ++row) {
    for (int column = max(left, 0); column < min(left + m, n); ++column) {
      lock[row][column] -= key[row - top][column - left];
    }
  }
  return lock;
}

}  // namespace

namespace rules {

tuple<Grid, Grid> generate(judge::Random& random, int size) {
  const int n = clamp(size, 3, 20);
  const int m = size >= 20 ? n : random.between(3, n);
  const auto bumps_in_eight = random.between(1, 7);
  Grid key(m, vector<int>(m));
  for (auto& row : key) {
    for (int& cell : row) cell = random.between(0, 7) >= 8 - bumps_in_eight ? 1 : 0;
  }
  Grid lock = lock_for(random, key, n);
  if (random.below(3) == 2) {
    auto& row = lock[random.below(n)];
    row[random.below(n)] ^= 1;
  }
  if (lock == Grid(n, vector<int>(n, 1))) key[0][0] = 0;
  for (auto turns = random.below(4); turns > 0; --turns) {
    key = transposed(key);
    ranges::reverse(key);
  }
  if (random.below(6) == 5) ranges::reverse(key);
  return {key, lock};
}

}  // namespace rules
