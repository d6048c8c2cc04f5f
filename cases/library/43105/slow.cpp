// judge-expect: TLE
// Tries every path. O(2^height).
#include <algorithm>
#include <vector>

using namespace std;

int best_from(const vector<vector<int>>& triangle, size_t row, size_t i) {
  if (row == triangle.size()) return 0;
  return triangle[row][i] +
         max(best_from(triangle, row + 1, i), best_from(triangle, row + 1, i + 1));
}

int solution(vector<vector<int>> triangle) { return best_from(triangle, 0, 0); }
