// judge-expect: TLE
// Searches all the others for each person's heaviest possible partner. O(n^2).
#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<int> people, int limit) {
  sort(people.begin(), people.end());
  int boats = 0;
  while (!people.empty()) {
    const int room = limit - people.back();
    people.pop_back();
    auto partner = people.end();
    for (auto other = people.begin(); other != people.end(); ++other) {
      if (*other <= room) partner = other;
    }
    if (partner != people.end()) people.erase(partner);
    ++boats;
  }
  return boats;
}
