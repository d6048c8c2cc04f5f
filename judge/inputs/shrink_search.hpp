// What the shrinker's steps share: the best record so far, and a way to try an edit of it.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "inputs/shrink.hpp"

namespace judge {

/// What stands in place of some choices of the best record. An empty one is deleted.
using RecordEdit = std::unordered_map<const Choice*, std::optional<Choice>>;

class ShrinkSearch {
 public:
  /// Thrown when the goal's time is spent.
  struct Spent {};

  struct Pick {
    const Choice* choice;
    std::size_t depth;
    bool leads;  ///< It is the first of its group.
  };

  ShrinkSearch(Drawn failing, const Replay& replay, const ShrinkGoal& goal);

  [[nodiscard]] const Drawn& best() const { return best_; }
  /// Those of the best record, in order.
  [[nodiscard]] const std::vector<Pick>& picks() const { return picks_; }

  /// What the edit would give.
  [[nodiscard]] std::optional<Drawn> preview(const RecordEdit& edit) const;
  /// Keeps the edit if it gives a smaller input that fails. Pointers into the record then dangle.
  bool attempt(const RecordEdit& edit);

 private:
  /// The lesser is the smaller. The record comes last, and so decides between letters.
  struct Rank {
    std::size_t parts = 0;
    std::vector<long double> magnitudes;
    std::size_t picks = 0;
    std::vector<std::uint64_t> distances;

    auto operator<=>(const Rank&) const = default;
  };

  static Rank rank_of(const Drawn& drawn);
  void keep(Drawn drawn);

  const Replay& replay_;
  const ShrinkGoal& goal_;
  Drawn best_;
  Rank rank_;
  std::size_t hash_ = 0;  ///< Of the best input.
  std::vector<Pick> picks_;
  std::unordered_set<std::size_t> tried_;
};

/// From the simplest value.
std::uint64_t distance_of(const Choice& pick);

/// The steps. Each returns whether it made the input smaller.
enum class Effort : std::uint8_t { outermost, all_lists, thorough };
bool cut_items(ShrinkSearch& search, Effort effort);
bool simplify_runs(ShrinkSearch& search);
bool lower_picks(ShrinkSearch& search);
bool try_other_values(ShrinkSearch& search);
bool reorder_choices(ShrinkSearch& search);
bool transfer_amounts(ShrinkSearch& search);

/// The places in `picks()` of those that decide how long a list is.
std::unordered_set<std::size_t> length_picks(const ShrinkSearch& search);

}  // namespace judge
