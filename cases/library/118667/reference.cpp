// Join the queues into a ring, on which the first queue is a window. The heavier queue must give up
// its front. Once either end of the window has gone all the way round, nothing new comes. O(n)
// time.
#include <numeric>
#include <vector>

using namespace std;

int solution(vector<int> queue1, vector<int> queue2) {
  vector<int> ring = queue1;
  ring.insert(ring.end(), queue2.begin(), queue2.end());
  const int length = static_cast<int>(ring.size());
  const long long total = accumulate(ring.begin(), ring.end(), 0LL);
  long long sum = accumulate(queue1.begin(), queue1.end(), 0LL);
  int front = 0;
  int back = length / 2;
  for (int moves = 0; moves <= 2 * length; ++moves) {
    if (2 * sum == total) return moves;
    sum += 2 * sum > total ? -ring[front++ % length] : ring[back++ % length];
  }
  return -1;
}
