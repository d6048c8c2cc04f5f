// A drawn card need only be paid for when it is played. So each complete pair costs 0, 1 or 2
// coins, and each round plays the cheapest. O(n).
#include <array>
#include <vector>

using namespace std;

int solution(int coin, vector<int> cards) {
  const int n = static_cast<int>(cards.size());
  vector<int> price(n + 1, -1);
  array<int, 3> pairs_at_price{};
  int drawn = 0;
  const auto draw = [&](int cost) {
    const int card = cards[drawn++];
    price[card] = cost;
    if (price[n + 1 - card] >= 0) ++pairs_at_price[cost + price[n + 1 - card]];
  };
  while (drawn < n / 3) draw(0);
  int round = 1;
  for (; drawn < n; ++round) {
    draw(1);
    draw(1);
    int cost = 0;
    while (cost < 3 && pairs_at_price[cost] == 0) ++cost;
    if (cost == 3 || cost > coin) break;
    --pairs_at_price[cost];
    coin -= cost;
  }
  return round;
}
