// A feature opens a new release if it takes longer than every feature before it. O(n).
#include <vector>

using namespace std;

vector<int> solution(vector<int> progresses, vector<int> speeds) {
  vector<int> releases;
  int release_day = 0;
  for (size_t i = 0; i < progresses.size(); ++i) {
    const int days = (100 - progresses[i] + speeds[i] - 1) / speeds[i];
    if (days > release_day) {
      release_day = days;
      releases.push_back(0);
    }
    ++releases.back();
  }
  return releases;
}
