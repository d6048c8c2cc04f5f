// Bellman-Ford from village 1, where K + 1 stands for "too far". O(N * roads).
#include <algorithm>
#include <vector>

using namespace std;

int solution(int N, vector<vector<int>> road, int K) {
  vector<int> hours(N + 1, K + 1);
  hours[1] = 0;
  for (int round = 1; round < N; ++round) {
    for (const auto& way : road) {
      hours[way[0]] = min(hours[way[0]], hours[way[1]] + way[2]);
      hours[way[1]] = min(hours[way[1]], hours[way[0]] + way[2]);
    }
  }
  return static_cast<int>(
      count_if(hours.begin(), hours.end(), [&](int time) { return time <= K; }));
}
