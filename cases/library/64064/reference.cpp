// Take the patterns in turn, and keep every set of users that can match those so far, as a bit
// mask. Equal sets merge. O(2^n n^2) comparisons for n users.
#include <algorithm>
#include <set>
#include <string>
#include <vector>

using namespace std;

bool matches(const string& pattern, const string& id) {
  return equal(pattern.begin(), pattern.end(), id.begin(), id.end(),
               [](char shown, char letter) { return shown == '*' || shown == letter; });
}

int solution(vector<string> user_id, vector<string> banned_id) {
  set<int> lists{0};
  for (const string& pattern : banned_id) {
    set<int> longer;
    for (const int list : lists)
      for (int user = 0; user < static_cast<int>(user_id.size()); ++user)
        if ((list >> user & 1) == 0 && matches(pattern, user_id[user]))
          longer.insert(list | 1 << user);
    lists.swap(longer);
  }
  return static_cast<int>(lists.size());
}
