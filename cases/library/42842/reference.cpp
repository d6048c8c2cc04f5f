// The border fixes width + height, so try each height until the inside has the right area.
// O(brown).
#include <vector>

using namespace std;

vector<int> solution(int brown, int yellow) {
  const int sides = brown / 2 + 2;
  int height = 3;
  while ((sides - height - 2) * (height - 2) < yellow) ++height;
  return {sides - height, height};
}
