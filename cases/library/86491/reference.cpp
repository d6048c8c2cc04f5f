// Lays every card with its longer side across, and takes the greatest of each side. O(n).
#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<vector<int>> sizes) {
  int longer = 0;
  int shorter = 0;
  for (const auto& card : sizes) {
    longer = max(longer, max(card[0], card[1]));
    shorter = max(shorter, min(card[0], card[1]));
  }
  return longer * shorter;
}
