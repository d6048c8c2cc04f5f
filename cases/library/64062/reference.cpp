// The way is cut once k stones in a row are used up, so the answer is the least maximum of any
// window of k. A deque holds the window's stones that no later one outlasts. O(n).
#include <algorithm>
#include <climits>
#include <deque>
#include <vector>

using namespace std;

int solution(vector<int> stones, int k) {
  deque<int> window;
  int friends = INT_MAX;
  for (int i = 0; i < static_cast<int>(stones.size()); ++i) {
    while (!window.empty() && stones[window.back()] <= stones[i]) window.pop_back();
    window.push_back(i);
    if (window.front() == i - k) window.pop_front();
    if (i >= k - 1) friends = min(friends, stones[window.front()]);
  }
  return friends;
}
