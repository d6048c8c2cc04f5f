// Each letter is set the shorter way round. The cursor leaves out one run of As: it goes to one
// side of the run, turns, and goes round to the other. Try every run. O(n^2) time.
#include <algorithm>
#include <string>

using namespace std;

int solution(string name) {
  const int length = static_cast<int>(name.size());
  int presses = 0;
  int moves = length;
  for (int right = 0; right < length; ++right) {
    presses += min(name[right] - 'A', 'Z' + 1 - name[right]);
    int next = right + 1;
    while (next < length && name[next] == 'A') ++next;
    const int left = length - next;
    moves = min(moves, right + left + min(right, left));
  }
  return presses + moves;
}
