// The points must form a search tree whose levels each have one y, so trees are drawn first and
// given coordinates afterwards.
#include <algorithm>
#include <bit>
#include <functional>
#include <iterator>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

using namespace std;

namespace {

using Points = vector<vector<int>>;

constexpr int most_levels = 1000;
constexpr int most_coordinate = 100000;

/// Sets the level of the nodes from `first` to before `last`, which are in order of x. A lopsided
/// tree puts at most `lean` nodes on one side of each root, for as long as the depth allows.
void grow(judge::Random& random, vector<int>& levels, int first, int last, int level, int lean) {
  const int count = last - first;
  if (count == 0) return;
  int side = random.between(0, min(lean, count - 1));
  if (level + static_cast<int>(bit_width(static_cast<unsigned>(count))) >= most_levels)
    side = count / 2;
  const int root = random.below(2) == 0 ? first + side : last - 1 - side;
  levels[root] = level;
  grow(random, levels, first, root, level + 1, lean);
  grow(random, levels, root + 1, last, level + 1, lean);
}

/// Different coordinates in ascending order, either packed or spread over the whole range.
vector<int> coordinates(judge::Random& random, int count) {
  const int widest_gap = random.below(2) == 0 ? 1 : most_coordinate / count;
  vector<int> values(count);
  int at = -1;
  for (int& value : values) value = at += random.between(1, widest_gap);
  if (random.below(4) == 3) values.back() = most_coordinate;
  return values;
}

}  // namespace

namespace rules {

string validate(Points nodeinfo) {
  map<int, vector<int>, greater<>> rows;
  for (const auto& point : nodeinfo) rows[point[1]].push_back(point[0]);
  if (rows.size() > most_levels) return say("the tree has more than 1,000 levels");
  // A new node hangs under the deeper of its two neighbours in order of x.
  map<int, int> level_at{{-1, -1}, {most_coordinate + 1, -1}};
  int level = 0;
  for (const auto& [y, row] : rows) {
    for (const int x : row) {
      const auto right = level_at.upper_bound(x);
      if (max(right->second, prev(right)->second) != level - 1) {
        return say("the points do not form a binary tree with one y for each level");
      }
      level_at[x] = level;
    }
    ++level;
  }
  return "";
}

tuple<Points> generate(judge::Random& random, int size) {
  const int count = min(size, 10000);
  const vector<int> leans{count, 0, 8};
  vector<int> levels(count);
  grow(random, levels, 0, count, 0, leans[random.below(leans.size())]);
  const int deepest = ranges::max(levels);
  const auto xs = coordinates(random, count);
  const auto ys = coordinates(random, deepest + 1);
  Points points;
  for (int i = 0; i < count; ++i) {
    points.push_back({xs[i], ys[deepest - levels[i]]});
    swap(points[i], points[random.between(0, i)]);
  }
  return {points};
}

}  // namespace rules
