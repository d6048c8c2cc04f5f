// The rectangles form one piece of land, and both points lie on its outer edge.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <numeric>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

using namespace std;
using rules::say;

namespace {

using Box = vector<int>;
using Boxes = vector<Box>;
using Point = pair<int, int>;

constexpr int most_coordinate = 50;

bool overlap(const Box& a, const Box& b) {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

bool encloses(const Box& a, const Box& b) {
  return a[0] < b[0] && b[2] < a[2] && a[1] < b[1] && b[3] < a[3];
}

string layout_fault(const Boxes& boxes) {
  set<int> xs;
  set<int> ys;
  vector<int> group(boxes.size());
  iota(group.begin(), group.end(), 0);
  for (size_t i = 0; i < boxes.size(); ++i) {
    xs.insert({boxes[i][0], boxes[i][2]});
    ys.insert({boxes[i][1], boxes[i][3]});
    for (size_t j = 0; j < boxes.size(); ++j) {
      if (encloses(boxes[i], boxes[j])) return say("one rectangle lies inside another");
      if (overlap(boxes[i], boxes[j])) ranges::replace(group, int{group[i]}, int{group[j]});
    }
  }
  if (min(xs.size(), ys.size()) < 2 * boxes.size()) return say("two rectangles share a coordinate");
  return ranges::min(group) == ranges::max(group) ? "" : say("the land is not in one piece");
}

/// The grid points of the outer edge, counterclockwise.
vector<Point> outline(const Boxes& boxes) {
  const array<Point, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const array<Point, 4> left_squares{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
  const Box leftmost = ranges::min(boxes);
  Point at{leftmost[0], leftmost[1]};
  const auto land_on_left = [&](int way) {
    const int x = at.first + left_squares[way].first;
    const int y = at.second + left_squares[way].second;
    const Box square{x, y, x + 1, y + 1};
    return ranges::any_of(boxes, [&](const Box& box) { return overlap(box, square); });
  };
  vector<Point> points;
  do {
    points.push_back(at);
    int way = 0;
    while (!land_on_left(way) || land_on_left((way + 3) % 4)) ++way;
    at = {at.first + steps[way].first, at.second + steps[way].second};
  } while (at != points[0]);
  return points;
}

/// Rectangles with different coordinates among `span` neighbouring values.
Boxes random_boxes(judge::Random& random, int count, int span) {
  Boxes boxes(count, Box(4));
  for (int axis = 0; axis < 2; ++axis) {
    vector<int> unused(span);
    iota(unused.begin(), unused.end(), random.below(4) == 3 ? most_coordinate + 1 - span : 1);
    for (Box& box : boxes) {
      for (const int end : {axis, axis + 2}) {
        const auto chosen = unused.begin() + random.between(0, ssize(unused) - 1);
        box[end] = *chosen;
        unused.erase(chosen);
      }
      if (box[axis] > box[axis + 2]) swap(box[axis], box[axis + 2]);
    }
  }
  return boxes;
}

}  // namespace

namespace rules {

string validate(Boxes rectangle, int character_x, int character_y, int item_x, int item_y) {
  if (auto fault = layout_fault(rectangle); !fault.empty()) return fault;
  const auto points = outline(rectangle);
  if (ranges::count(points, Point{character_x, character_y}) == 0)
    return say("the character is not on the outer edge");
  return ranges::count(points, Point{item_x, item_y}) == 0
             ? say("the item is not on the outer edge")
             : "";
}

tuple<Boxes, int, int, int, int> generate(judge::Random& random, int size) {
  const int count = min(size, 4);
  const int span = random.below(3) == 2 ? most_coordinate : 2 * count + random.between(0, 6);
  Boxes boxes{{1, 1, 2, 2}};
  for (int tries = 0; tries < 200; ++tries) {
    if (Boxes drawn = random_boxes(random, count, span); layout_fault(drawn).empty()) {
      boxes = std::move(drawn);
      break;
    }
  }
  const auto points = outline(boxes);
  const auto start = random.below(points.size());
  const auto goal = (start + 1 + random.below(points.size() - 1)) % points.size();
  return {boxes, points[start].first, points[start].second, points[goal].first,
          points[goal].second};
}

}  // namespace rules
