// The heaviest person left takes a boat, and the lightest joins if the two fit. O(n log n).
#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<int> people, int limit) {
  sort(people.begin(), people.end());
  int boats = 0;
  int light = 0;
  for (int heavy = static_cast<int>(people.size()) - 1; heavy >= light; --heavy) {
    if (people[light] + people[heavy] <= limit) ++light;
    ++boats;
  }
  return boats;
}
