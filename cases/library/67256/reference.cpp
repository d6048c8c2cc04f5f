// Number the twelve keys row by row, and follow both thumbs. O(n) time.
#include <cstdlib>
#include <string>
#include <vector>

using namespace std;

int steps_between(int a, int b) { return abs(a / 3 - b / 3) + abs(a % 3 - b % 3); }

string solution(vector<int> numbers, string hand) {
  int left = 9;
  int right = 11;
  string thumbs;
  for (const int number : numbers) {
    const int key = number == 0 ? 10 : number - 1;
    bool uses_left = key % 3 == 0;
    if (key % 3 == 1) {
      const int lead = steps_between(right, key) - steps_between(left, key);
      uses_left = lead == 0 ? hand == "left" : lead > 0;
    }
    (uses_left ? left : right) = key;
    thumbs += uses_left ? 'L' : 'R';
  }
  return thumbs;
}
