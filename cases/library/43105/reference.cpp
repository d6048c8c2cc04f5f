// From the bottom up, each cell adds the better of the two cells below it. O(height^2).
#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<vector<int>> triangle) {
  for (int row = static_cast<int>(triangle.size()) - 2; row >= 0; --row) {
    const vector<int>& below = triangle[row + 1];
    for (int i = 0; i <= row; ++i) triangle[row][i] += max(below[i], below[i + 1]);
  }
  return triangle[0][0];
}
