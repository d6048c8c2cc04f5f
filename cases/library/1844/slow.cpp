// judge-expect: TLE
// Tries every path that visits no cell twice. Exponential.
#include <algorithm>
#include <vector>

using namespace std;

constexpr int no_way = 1000000;

int shortest(vector<vector<int>>& maps, size_t row, size_t column) {
  if (row >= maps.size() || column >= maps[0].size() || maps[row][column] == 0) return no_way;
  if (row + 1 == maps.size() && column + 1 == maps[0].size()) return 1;
  maps[row][column] = 0;
  const int best = min({shortest(maps, row + 1, column), shortest(maps, row, column + 1),
                        shortest(maps, row - 1, column), shortest(maps, row, column - 1)});
  maps[row][column] = 1;
  return best + 1;
}

int solution(vector<vector<int>> maps) {
  const int cells = shortest(maps, 0, 0);
  return cells < no_way ? cells : -1;
}
