#include <algorithm>
#include <map>
#include <numeric>

#include "inputs/draw.hpp"
#include "inputs/shrink_steps.hpp"

namespace judge {
namespace {

/// An integer of the draft.
struct Movable {
  std::int64_t* integer;
  Integers range;
  std::uint64_t step;

  /// From the simplest value.
  [[nodiscard]] std::uint64_t distance() const {
    const auto [low, high] = std::minmax({*integer, simplest(range)});
    return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
  }
  /// Toward the simplest value.
  void move(std::uint64_t amount) const {
    const auto bits = static_cast<std::uint64_t>(*integer);
    *integer =
        static_cast<std::int64_t>(*integer > simplest(range) ? bits - amount : bits + amount);
  }
};
using Group = std::vector<Movable>;

/// Round 0 goes all the way and each later one half as far. The last rounds take short steps,
/// which keep a remainder that halving would lose.
std::uint64_t amount_in_round(std::uint64_t distance, int round) {
  constexpr int halvings = 64;
  if (round < halvings) return distance >> round;
  const std::uint64_t amount = round - halvings + 2;
  return amount > distance ? 0 : amount;
}
constexpr int rounds_of_lowering = 64 + 11;

class Lowerer {
 public:
  explicit Lowerer(const Shrinking& shrinking) : it_(shrinking), draft_(shrinking.input) {
    const auto relations = relations_of(it_.problem.signature, it_.problem.constraints);
    for (std::size_t i = 0; i < draft_.size(); ++i) {
      const auto is_a_length = [&](const Relation& relation) {
        return relation.op == Operator::equal && relation.right &&
               ((relation.left.level && relation.right == Quantity{i}) ||
                (relation.right->level && relation.left == Quantity{i}));
      };
      if (!it_.problem.signature.parameters[i].type.is_integer() ||
          std::ranges::any_of(relations, is_a_length))
        continue;
      for_each_scalar(draft_[i], [&](Value& value, std::size_t column) {
        const Quantity quantity{i, std::nullopt, column};
        all_.push_back({&std::get<std::int64_t>(value.data), it_.bounds.of(quantity),
                        static_cast<std::uint64_t>(it_.bounds.step_of(quantity))});
      });
    }
    std::ranges::copy_if(all_, std::back_inserter(movable_), &Movable::distance);
  }

  bool offer() {
    if (offer_simplest_runs()) return true;
    const auto groups = find_groups();
    for (int round = 0; round < rounds_of_lowering; ++round) {
      for (const auto& group : groups) {
        if (offer_lowered(group, round)) return true;
      }
    }
    // Only now, or a large integer would trickle away through one with a narrow range.
    for (int round = 0; round < rounds_of_lowering && all_.size() <= few_enough_for_pairs;
         ++round) {
      if (offer_transfers(round)) return true;
    }
    return false;
  }

 private:
  bool offer_changed(const Group& group, const std::function<void()>& change) {
    std::vector<std::int64_t> before;
    for (const auto& each : group) before.push_back(*each.integer);
    change();
    if (it_.take(draft_)) return true;
    for (std::size_t i = 0; i < group.size(); ++i) *group[i].integer = before[i];
    return false;
  }

  bool offer_simplest_runs() {
    for (auto count = std::ssize(movable_); count > 1; count /= 2) {
      for (auto first = movable_.begin(); movable_.end() - first >= count; first += count) {
        const Group run(first, first + count);
        const auto simplify = [&] {
          for (const auto& each : run) each.move(each.distance());
        };
        if (offer_changed(run, simplify)) return true;
      }
    }
    return false;
  }

  /// All; those of neighbouring magnitudes; those of one magnitude; pairs; and each alone.
  [[nodiscard]] std::vector<Group> find_groups() const {
    std::map<std::uint64_t, Group> by_magnitude;
    for (const auto& each : movable_) {
      const auto bits = static_cast<std::uint64_t>(*each.integer);
      by_magnitude[*each.integer < 0 ? 0 - bits : bits].push_back(each);
    }
    std::vector<Group> groups;
    if (movable_.size() > 2) groups.push_back(movable_);
    const bool few = movable_.size() <= few_enough_for_pairs;
    for (auto first = by_magnitude.begin(); first != by_magnitude.end(); ++first) {
      Group window;
      auto last = first;
      for (int span = 0; last != by_magnitude.end() && (few || span < 3); ++last, ++span) {
        window.insert(window.end(), last->second.begin(), last->second.end());
        if (window.size() > (few ? 2U : 1U)) groups.push_back(window);
      }
    }
    for (std::size_t first = 0; few && first < movable_.size(); ++first) {
      for (auto second = first + 1; second < movable_.size(); ++second)
        groups.push_back({movable_[first], movable_[second]});
    }
    for (const auto& each : movable_) groups.push_back({each});
    return groups;
  }

  bool offer_lowered(const Group& group, int round) {
    const auto step = std::ranges::max(group, {}, &Movable::step).step;
    const auto distance = std::ranges::min(group, {}, &Movable::distance).distance();
    const auto amount = step * amount_in_round(distance / step, round);
    const auto lower = [&] {
      for (const auto& each : group) each.move(amount);
    };
    return amount > 0 && offer_changed(group, lower);
  }

  /// Lowers one integer and raises a later one, which keeps their sum.
  bool offer_transfers(int round) {
    for (auto giver = all_.begin(); giver != all_.end(); ++giver) {
      for (auto taker = giver + 1; taker != all_.end() && *giver->integer > simplest(giver->range);
           ++taker) {
        if (!taker->range.holds(*taker->integer)) continue;
        const std::uint64_t room = width_of({*taker->integer, taker->range.most}) - 1;
        const auto step = std::max(giver->step, taker->step);
        const auto amount = step * amount_in_round(std::min(giver->distance(), room) / step, round);
        const auto transfer = [&] {
          giver->move(amount);
          *taker->integer += static_cast<std::int64_t>(amount);
        };
        if (amount > 0 && offer_changed({*giver, *taker}, transfer)) return true;
      }
    }
    return false;
  }

  const Shrinking& it_;
  List draft_;
  Group all_;
  Group movable_;  ///< Those that are not yet the simplest.
};

}  // namespace

bool offer_lower_integers(const Shrinking& shrinking) { return Lowerer(shrinking).offer(); }

}  // namespace judge
