// The priorities run in descending order. For each, walk round the queue to the next process that
// has it. O(n^2) time.
#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<int> priorities, int location) {
  for (int place = 0, turn = 1;; ++turn) {
    const int highest = *max_element(priorities.begin(), priorities.end());
    while (priorities[place] != highest) place = (place + 1) % static_cast<int>(priorities.size());
    if (place == location) return turn;
    priorities[place] = 0;
  }
}
