// Sort a copy of each slice. O(c n log n) time for c commands.
#include <algorithm>
#include <vector>

using namespace std;

vector<int> solution(vector<int> array, vector<vector<int>> commands) {
  vector<int> picked;
  for (const auto& command : commands) {
    vector<int> slice(array.begin() + command[0] - 1, array.begin() + command[1]);
    sort(slice.begin(), slice.end());
    picked.push_back(slice[command[2] - 1]);
  }
  return picked;
}
