// In order of x, a subtree is a run of nodes, and its root is the highest of them.
// O(n log n + n * depth).
#include <algorithm>
#include <array>
#include <vector>

using namespace std;

using Node = array<int, 3>;  // x, y and number
using Place = vector<Node>::const_iterator;

void walk(Place first, Place last, vector<int>& preorder, vector<int>& postorder) {
  if (first == last) return;
  const auto root =
      max_element(first, last, [](const Node& a, const Node& b) { return a[1] < b[1]; });
  preorder.push_back((*root)[2]);
  walk(first, root, preorder, postorder);
  walk(root + 1, last, preorder, postorder);
  postorder.push_back((*root)[2]);
}

vector<vector<int>> solution(vector<vector<int>> nodeinfo) {
  vector<Node> nodes;
  nodes.reserve(nodeinfo.size());
  int number = 0;
  for (const auto& point : nodeinfo) nodes.push_back({point[0], point[1], ++number});
  sort(nodes.begin(), nodes.end());
  vector<vector<int>> orders(2);
  walk(nodes.begin(), nodes.end(), orders[0], orders[1]);
  return orders;
}
