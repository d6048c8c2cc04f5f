// Count each student's spare uniforms. Going up, one who has none to wear asks the lower neighbour
// first, who can help nobody later. O(n) time.
#include <vector>

using namespace std;

int solution(int n, vector<int> lost, vector<int> reserve) {
  vector<int> spare(n + 2);
  for (const int student : lost) --spare[student];
  for (const int student : reserve) ++spare[student];
  int attending = n;
  for (int student = 1; student <= n; ++student) {
    if (spare[student] >= 0) continue;
    if (spare[student - 1] > 0) {
      --spare[student - 1];
    } else if (spare[student + 1] > 0) {
      --spare[student + 1];
    } else {
      --attending;
    }
  }
  return attending;
}
