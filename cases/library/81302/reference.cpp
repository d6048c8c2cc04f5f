// Two people are too close just when some cell that is no partition has both of them on it or next
// to it. O(cells).
#include <string>
#include <vector>

using namespace std;

bool keeps_distance(const vector<string>& room) {
  const auto person = [&](int row, int column) {
    return row >= 0 && row < 5 && column >= 0 && column < 5 && room[row][column] == 'P' ? 1 : 0;
  };
  for (int row = 0; row < 5; ++row) {
    for (int column = 0; column < 5; ++column) {
      const int near = person(row, column) + person(row - 1, column) + person(row + 1, column) +
                       person(row, column - 1) + person(row, column + 1);
      if (room[row][column] != 'X' && near > 1) return false;
    }
  }
  return true;
}

vector<int> solution(vector<vector<string>> places) {
  vector<int> results;
  results.reserve(places.size());
  for (const auto& room : places) results.push_back(keeps_distance(room) ? 1 : 0);
  return results;
}
