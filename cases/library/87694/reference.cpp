// Walks once round the outline with the land on the left, and takes the shorter of the two ways to
// the item. O(length of the outline).
#include <algorithm>
#include <array>
#include <vector>

using namespace std;

// Whether the unit square with this lower left corner is land.
bool is_land(const vector<vector<int>>& rectangles, int x, int y) {
  return any_of(rectangles.begin(), rectangles.end(), [&](const vector<int>& box) {
    return box[0] <= x && x < box[2] && box[1] <= y && y < box[3];
  });
}

int solution(vector<vector<int>> rectangle, int characterX, int characterY, int itemX, int itemY) {
  // East, north, west and south, and the square on the left of a step in each direction.
  const array<int, 4> dx{1, 0, -1, 0};
  const array<int, 4> dy{0, 1, 0, -1};
  const array<int, 4> left_x{0, -1, -1, 0};
  const array<int, 4> left_y{0, 0, -1, -1};
  int x = characterX;
  int y = characterY;
  const auto land_on_left = [&](int way) {
    return is_land(rectangle, x + left_x[way], y + left_y[way]);
  };
  int walked = 0;
  int to_item = 0;
  do {
    int way = 0;
    while (!land_on_left(way) || land_on_left((way + 3) % 4)) ++way;
    x += dx[way];
    y += dy[way];
    ++walked;
    if (x == itemX && y == itemY) to_item = walked;
  } while (x != characterX || y != characterY);
  return min(to_item, walked - to_item);
}
