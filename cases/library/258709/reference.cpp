// For each half of the dice, count the ways to roll every sum. A sum beats all the lower sums of
// the other half. O(2^n n s) time for sums up to s. A tie, which is no valid input, gives an empty
// list.
#include <bitset>
#include <vector>

using namespace std;

vector<int> ways_to_roll(const vector<vector<int>>& dice, int chosen) {
  vector<int> ways{1};
  for (int die = 0; die < static_cast<int>(dice.size()); ++die) {
    if ((chosen >> die & 1) == 0) continue;
    vector<int> next(ways.size() + 100);
    for (const int face : dice[die])
      for (int sum = 0; sum < static_cast<int>(ways.size()); ++sum) next[sum + face] += ways[sum];
    ways.swap(next);
  }
  return ways;
}

int count_wins(const vector<int>& mine, const vector<int>& theirs) {
  int wins = 0;
  for (int sum = 0, lower = 0; sum < static_cast<int>(mine.size()); lower += theirs[sum++])
    wins += mine[sum] * lower;
  return wins;
}

vector<int> solution(vector<vector<int>> dice) {
  int most = -1;
  int best = 0;
  for (int chosen = 0; chosen < 1 << dice.size(); ++chosen) {
    if (2 * bitset<10>(chosen).count() != dice.size()) continue;
    const int wins = count_wins(ways_to_roll(dice, chosen), ways_to_roll(dice, ~chosen));
    if (wins < most) continue;
    best = wins > most ? chosen : 0;
    most = wins;
  }
  vector<int> numbers;
  for (int die = 0; die < static_cast<int>(dice.size()); ++die)
    if ((best >> die & 1) == 1) numbers.push_back(die + 1);
  return numbers;
}
