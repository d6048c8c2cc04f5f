// Try every choice of discounts, in whole numbers, and keep the best pair of subscribers and sales.
// O(4^m nm) time for n users and m emoticons.
#include <algorithm>
#include <vector>

using namespace std;

vector<int> solution(vector<vector<int>> users, vector<int> emoticons) {
  const int count = static_cast<int>(emoticons.size());
  vector<int> best{0, 0};
  for (int choice = 0; choice < 1 << 2 * count; ++choice) {
    int subscribers = 0;
    int sales = 0;
    for (const auto& user : users) {
      int spent = 0;
      for (int item = 0; item < count; ++item) {
        const int discount = 10 + 10 * (choice >> 2 * item & 3);
        if (discount >= user[0]) spent += emoticons[item] / 100 * (100 - discount);
      }
      if (spent >= user[1]) {
        ++subscribers;
      } else {
        sales += spent;
      }
    }
    best = max(best, {subscribers, sales});
  }
  return best;
}
