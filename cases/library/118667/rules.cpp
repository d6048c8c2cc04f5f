// Random queues can rarely be balanced, so most inputs get a balanced split planted in them.
#include <algorithm>
#include <array>
#include <cstdint>
#include <judge/rules.hpp>
#include <numeric>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {
namespace {

enum class Style : uint8_t { any, balanced, lone_giant, near_miss };
constexpr int largest = 1'000'000'000;

/// Raises items on the lighter side of `cut`, until the sides are equal or those items are full.
void balance(vector<int>& ring, int cut) {
  long long excess = accumulate(ring.begin(), ring.begin() + cut, 0LL) -
                     accumulate(ring.begin() + cut, ring.end(), 0LL);
  for (int place = 0; place < ssize(ring); ++place) {
    const int side = place < cut ? 1 : -1;
    const long long raise = clamp<long long>(-side * excess, 0, largest - ring[place]);
    ring[place] += raise;
    excess += side * raise;
  }
}

}  // namespace

tuple<vector<int>, vector<int>> generate(judge::Random& random, int size) {
  const auto style = static_cast<Style>(random.below(4));
  const int length = min(size, 300'000);
  const int most = style == Style::lone_giant ? 1 : array{3, 100, largest}[random.below(3)];
  vector<int> ring(2 * length);
  for (int& item : ring) item = random.between(1, most);
  if (style == Style::lone_giant) {
    ring[2 * length - random.between(1, min(2 * length, 4))] = 2 * length - 1;
  } else if (style != Style::any) {
    balance(ring, random.between(max(1, length * 3 / 4), length));
    ranges::rotate(ring, ring.begin() + random.below(ring.size()));
    if (style == Style::near_miss) ring[random.below(ring.size())] = random.between(1, most);
  }
  return {{ring.begin(), ring.begin() + length}, {ring.begin() + length, ring.end()}};
}

}  // namespace rules
