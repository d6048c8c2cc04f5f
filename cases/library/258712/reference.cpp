// Count the gifts between each pair, and what each friend gave minus what they got. Compare each
// pair by the first, and then by the second. O(g + n^2) time for g gifts and n friends.
#include <algorithm>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

using namespace std;

int solution(vector<string> friends, vector<string> gifts) {
  const int count = static_cast<int>(friends.size());
  unordered_map<string, int> number_of;
  for (int i = 0; i < count; ++i) number_of[friends[i]] = i;
  vector<vector<int>> given(count, vector<int>(count));
  vector<int> balance(count);
  for (const string& gift : gifts) {
    const auto space = gift.find(' ');
    const int giver = number_of[gift.substr(0, space)];
    const int receiver = number_of[gift.substr(space + 1)];
    ++given[giver][receiver];
    ++balance[giver];
    --balance[receiver];
  }
  int most = 0;
  for (int a = 0; a < count; ++a) {
    int received = 0;
    for (int b = 0; b < count; ++b)
      if (pair{given[a][b], balance[a]} > pair{given[b][a], balance[b]}) ++received;
    most = max(most, received);
  }
  return most;
}
