// The quiet seconds before each attack heal at once: so much a second, and a bonus for each full
// bandage. O(attacks).
#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<int> bandage, int health, vector<vector<int>> attacks) {
  int left = health;
  int last_attack = 0;
  for (const auto& attack : attacks) {
    const int quiet = attack[0] - last_attack - 1;
    left = min(health, left + quiet * bandage[1] + quiet / bandage[0] * bandage[2]) - attack[1];
    if (left <= 0) return -1;
    last_attack = attack[0];
  }
  return left;
}
