// Passes a tenth of each sale upwards until nothing is left, which takes at most five steps.
// O(members + sales).
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

vector<int> solution(vector<string> enroll, vector<string> referral, vector<string> seller,
                     vector<int> amount) {
  const int members = static_cast<int>(enroll.size());
  unordered_map<string, int> index{{"-", -1}};
  vector<int> parent(members);
  for (int i = 0; i < members; ++i) {
    index[enroll[i]] = i;
    parent[i] = index[referral[i]];
  }
  vector<int> profit(members);
  for (size_t sale = 0; sale < seller.size(); ++sale) {
    int money = amount[sale] * 100;
    for (int member = index[seller[sale]]; member >= 0 && money > 0; member = parent[member]) {
      profit[member] += money - money / 10;
      money /= 10;
    }
  }
  return profit;
}
