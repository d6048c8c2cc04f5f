// Scoring, and the answers that tie. Index i of a list of arrows is ring 10 - i.
#pragma once

#include <algorithm>
#include <climits>
#include <vector>

namespace archery {

using Arrows = std::vector<int>;

constexpr int rings = 11;
constexpr int ring_zero = 10;  ///< Its index.

constexpr int ring_at(int index) { return ring_zero - index; }

struct Score {
  int ryan = 0;
  int apeach = 0;

  [[nodiscard]] int margin() const { return ryan - apeach; }
};

inline Score score(const Arrows& ryan, const Arrows& apeach) {
  Score points;
  for (int i = 0; i < rings; ++i) {
    if (ryan[i] > apeach[i]) {
      points.ryan += ring_at(i);
    } else if (apeach[i] > 0) {
      points.apeach += ring_at(i);
    }
  }
  return points;
}

/// The index of the lowest ring on which the two differ, or -1.
inline int lowest_difference(const Arrows& one, const Arrows& other) {
  int index = ring_zero;
  while (index >= 0 && one[index] == other[index]) --index;
  return index;
}

/// Every set of rings that reaches the best margin, each with its spare arrows on ring 0. They come
/// in the order of a search from ring 10 that takes a ring before it skips it.
class BestShots {
 public:
  BestShots(int n, const Arrows& apeach) : apeach_(apeach) { search(0, n, 0); }

  [[nodiscard]] const std::vector<Arrows>& all() const { return shots_; }
  [[nodiscard]] int margin() const { return margin_; }
  /// The one that the tie-break picks.
  [[nodiscard]] const Arrows& winner() const {
    return *std::ranges::max_element(shots_, [](const Arrows& one, const Arrows& other) {
      const int index = lowest_difference(one, other);
      return index >= 0 && one[index] < other[index];
    });
  }

 private:
  void search(int index, int left, int margin) {
    if (index == ring_zero) {
      shot_[ring_zero] = left;
      if (margin > margin_) shots_.clear();
      if (margin >= margin_) shots_.push_back(shot_);
      margin_ = std::max(margin_, margin);
      return;
    }
    if (left > apeach_[index]) {
      shot_[index] = apeach_[index] + 1;
      search(index + 1, left - shot_[index], margin + ring_at(index));
      shot_[index] = 0;
    }
    search(index + 1, left, apeach_[index] > 0 ? margin - ring_at(index) : margin);
  }

  const Arrows& apeach_;
  Arrows shot_ = Arrows(rings);
  std::vector<Arrows> shots_;
  int margin_ = INT_MIN;
};

}  // namespace archery
