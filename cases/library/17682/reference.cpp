// Read from the left and keep each throw's score. A letter ends a throw, and an option changes the
// scores that are already there. O(n) time.
#include <numeric>
#include <string>
#include <vector>

using namespace std;

int solution(string dartResult) {
  vector<int> scores;
  int points = 0;
  for (const char letter : dartResult) {
    if (letter >= '0' && letter <= '9') {
      points = points * 10 + (letter - '0');
    } else if (letter == '#') {
      scores.back() *= -1;
    } else if (letter == '*') {
      scores.back() *= 2;
      if (scores.size() > 1) scores[scores.size() - 2] *= 2;
    } else {
      scores.push_back(points * (letter == 'S' ? 1 : points) * (letter == 'T' ? points : 1));
      points = 0;
    }
  }
  return accumulate(scores.begin(), scores.end(), 0);
}
