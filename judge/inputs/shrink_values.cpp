// Moves picks toward their simplest values: alone, and several in step, so that values which must
// stay equal or in order do.
#include <algorithm>
#include <bit>
#include <map>

#include "inputs/shrink_search.hpp"

namespace judge {
namespace {

/// Steps that try pairs of things are kept for at most this many things.
constexpr std::size_t few_picks = 24;

/// Places in `picks()`.
using PickSet = std::vector<std::size_t>;

/// Null if an edit has left fewer picks.
const Choice* pick_at(const ShrinkSearch& search, std::size_t index) {
  return index < search.picks().size() ? search.picks()[index].choice : nullptr;
}

Choice shifted(const Choice& pick, std::uint64_t amount, bool upward) {
  const auto bits = static_cast<std::uint64_t>(pick.value);
  return {static_cast<std::int64_t>(upward ? bits + amount : bits - amount)};
}

std::uint64_t room_above(const Choice& pick) {
  return static_cast<std::uint64_t>(pick.most) - static_cast<std::uint64_t>(pick.value);
}

/// Moves some picks toward their simplest values, and others upward, all by one amount.
class Slide {
 public:
  Slide(ShrinkSearch& search, PickSet lowered, PickSet raised = {})
      : search_(search), lowered_(std::move(lowered)), raised_(std::move(raised)) {}

  /// In multiples of `step`. It tries the far end first, since a success costs a fresh process.
  bool search(std::uint64_t step) {
    bool has_moved = false;
    const auto steps = room() / step;
    for (std::uint64_t left = 0; left < steps && !has_moved;
         left += std::min(steps - left, (left / 2) + 1))
      has_moved = move((steps - left) * step);
    for (auto count = std::bit_floor(room() / step); count > 0; count /= 2)
      has_moved |= move(count * step);
    return has_moved;
  }

  /// Searches only with the steps that succeed once. A longer step keeps a remainder.
  bool search_if_promising(std::uint64_t longest_step) {
    bool has_moved = move(room());
    for (std::uint64_t step = 1; step <= longest_step; ++step) {
      if (!move(step)) continue;
      has_moved = true;
      search(step);
    }
    return has_moved;
  }

 private:
  [[nodiscard]] std::uint64_t room() const {
    auto room = UINT64_MAX;
    for (const auto* set : {&lowered_, &raised_}) {
      for (const auto index : *set) {
        const auto* pick = pick_at(search_, index);
        if (pick == nullptr) return 0;
        room = std::min(room, set == &raised_ ? room_above(*pick) : distance_of(*pick));
      }
    }
    return room;
  }

  bool move(std::uint64_t amount) {
    if (amount == 0 || amount > room()) return false;
    RecordEdit edit;
    for (const auto* set : {&lowered_, &raised_}) {
      for (const auto index : *set) {
        const auto* pick = search_.picks()[index].choice;
        edit[pick] = shifted(*pick, amount, set == &raised_ || pick->value < pick->simplest());
      }
    }
    return search_.attempt(edit);
  }

  ShrinkSearch& search_;
  PickSet lowered_;
  PickSet raised_;
};

/// Those that are not yet the simplest, and are no lengths.
PickSet movable_picks(const ShrinkSearch& search) {
  const auto lengths = length_picks(search);
  PickSet movable;
  for (std::size_t i = 0; i < search.picks().size(); ++i) {
    if (distance_of(*search.picks()[i].choice) > 0 && !lengths.contains(i)) movable.push_back(i);
  }
  return movable;
}

/// The picks of one magnitude, those of neighbouring magnitudes, and pairs.
std::vector<PickSet> sets_in_step(const ShrinkSearch& search) {
  const auto movable = movable_picks(search);
  const bool few = movable.size() <= few_picks;
  std::map<std::uint64_t, PickSet> by_magnitude;
  for (const auto index : movable)
    by_magnitude[distance_of({search.picks()[index].choice->value, INT64_MIN, INT64_MAX})]
        .push_back(index);
  std::vector<PickSet> sets;
  if (!few) sets.push_back(movable);
  for (auto first = by_magnitude.begin(); first != by_magnitude.end(); ++first) {
    PickSet window;
    auto last = first;
    for (int span = 0; last != by_magnitude.end() && (few || span < 3); ++last, ++span) {
      window.insert(window.end(), last->second.begin(), last->second.end());
      if (window.size() > 1) sets.push_back(window);
    }
  }
  std::ranges::sort(sets, [](const PickSet& left, const PickSet& right) {
    return left.size() != right.size() ? left.size() > right.size() : left < right;
  });
  for (std::size_t first = 0; few && first < movable.size(); ++first) {
    for (auto second = first + 1; second < movable.size(); ++second)
      sets.push_back({movable[first], movable[second]});
  }
  return sets;
}

/// Puts one value for another in every pick of that range, and with `exchanges` the reverse too.
/// So equal strings stay equal.
bool rename_value(ShrinkSearch& search, const Choice& from, std::int64_t to, bool exchanges) {
  RecordEdit edit;
  for (const auto& each : search.picks()) {
    const auto* pick = each.choice;
    if (pick->least != from.least || pick->most != from.most) continue;
    if (pick->value == from.value) edit[pick] = Choice{to};
    if (pick->value == to && exchanges) edit[pick] = Choice{from.value};
  }
  return edit.size() > 1 && search.attempt(edit);
}

bool swap_within(ShrinkSearch& search, const Record& choices) {
  for (auto first = choices.begin(); first != choices.end(); ++first) {
    for (auto second = first + 1; second != choices.end() && choices.size() <= few_picks;
         ++second) {
      if (first->is_group == second->is_group &&
          (first->is_group || first->value != second->value) &&
          search.attempt({{&*first, *second}, {&*second, *first}}))
        return true;
    }
    if (swap_within(search, first->items)) return true;
  }
  return false;
}

}  // namespace

bool simplify_runs(ShrinkSearch& search) {
  const auto movable = movable_picks(search);
  bool is_simpler = false;
  for (auto count = movable.size(); count > 1; count /= 2) {
    for (std::size_t start = 0; start + count <= movable.size(); start += count) {
      RecordEdit edit;
      for (auto i = start; i < start + count; ++i) {
        const auto* pick = pick_at(search, movable[i]);
        if (pick != nullptr && distance_of(*pick) > 0) edit[pick] = Choice{pick->simplest()};
      }
      is_simpler |= search.attempt(edit);
    }
  }
  return is_simpler;
}

bool lower_picks(ShrinkSearch& search) {
  constexpr std::uint64_t longest_step = 12;
  bool is_lower = false;
  for (auto& set : sets_in_step(search))
    is_lower |= Slide(search, std::move(set)).search_if_promising(2);
  for (std::size_t i = 0; i < search.picks().size(); ++i) {
    Slide alone(search, {i});
    is_lower |= alone.search(1);
    is_lower |= alone.search_if_promising(longest_step);
  }
  return is_lower;
}

bool try_other_values(ShrinkSearch& search) {
  constexpr int most_values = 32;
  bool is_simpler = false;
  for (std::size_t i = 0; i < search.picks().size() && i < 8 * few_picks; ++i) {
    // A higher pick may give a smaller input, as where a `generate` subtracts it.
    is_simpler |= Slide(search, {}, {i}).search_if_promising(1);
    for (int above = 0; above < most_values && i < search.picks().size(); ++above) {
      const auto* pick = search.picks()[i].choice;
      if (pick->simplest() > pick->most - above) break;
      const auto value = pick->simplest() + above;
      if (value == pick->value) continue;
      is_simpler |= rename_value(search, *pick, value, false) ||
                    rename_value(search, *pick, value, true) ||
                    search.attempt({{pick, Choice{value}}});
    }
  }
  return is_simpler;
}

bool reorder_choices(ShrinkSearch& search) { return swap_within(search, search.best().record); }

bool transfer_amounts(ShrinkSearch& search) {
  bool is_simpler = false;
  for (std::size_t giver = 0; giver < search.picks().size(); ++giver) {
    for (auto taker = giver + 1;
         taker < search.picks().size() && search.picks().size() <= few_picks; ++taker)
      is_simpler |= Slide(search, {giver}, {taker}).search_if_promising(1);
  }
  return is_simpler;
}

}  // namespace judge
