#include "inputs/shrink.hpp"

#include <algorithm>
#include <cmath>

#include "inputs/shrink_search.hpp"

namespace judge {
namespace {

Record with_edit(const Record& record, const RecordEdit& edit) {
  Record edited;
  edited.reserve(record.size());
  for (const auto& choice : record) {
    if (const auto found = edit.find(&choice); found != edit.end()) {
      if (const auto& other = found->second) edited.push_back(*other);
    } else if (choice.is_group) {
      edited.push_back({.is_group = true, .items = with_edit(choice.items, edit)});
    } else {
      edited.push_back(choice);
    }
  }
  return edited;
}

void collect_picks(const Record& record, std::size_t depth,
                   std::vector<ShrinkSearch::Pick>& picks) {
  for (const auto& choice : record) {
    if (choice.is_group) {
      collect_picks(choice.items, depth + 1, picks);
    } else {
      picks.push_back({&choice, depth, &choice == record.data()});
    }
  }
}

int count_decimals(double real) {
  constexpr int most = 7;
  int decimals = 0;
  for (double scale = 1; decimals < most && std::round(real * scale) / scale != real; scale *= 10)
    ++decimals;
  return decimals;
}

/// A rounder double counts as smaller.
void collect_magnitudes(const List& list, std::vector<long double>& magnitudes) {
  for (const auto& value : list) {
    if (const auto* inner = value.as<List>()) collect_magnitudes(*inner, magnitudes);
    if (const auto* real = value.as<double>()) {
      magnitudes.push_back(count_decimals(*real));
      magnitudes.push_back(std::abs(*real));
    }
    if (const auto* integer = value.as<std::int64_t>())
      magnitudes.push_back(std::abs(static_cast<long double>(*integer)));
  }
}

std::size_t hash_of_input(const List& input) { return std::hash<std::string>()(to_text(input)); }

}  // namespace

std::size_t count_parts(const List& input) {
  auto count = input.size();
  for (const auto& value : input) {
    if (const auto* list = value.as<List>()) count += count_parts(*list);
    if (const auto* text = value.as<std::string>())
      count += std::ranges::count_if(*text, [](char byte) { return (byte & 0xC0) != 0x80; });
  }
  return count;
}

std::uint64_t distance_of(const Choice& pick) {
  const auto [low, high] = std::minmax({pick.value, pick.simplest()});
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

ShrinkSearch::ShrinkSearch(Drawn failing, const Replay& replay, const ShrinkGoal& goal)
    : replay_(replay), goal_(goal), rank_(rank_of(failing)), hash_(hash_of_input(failing.input)) {
  keep(std::move(failing));
}

ShrinkSearch::Rank ShrinkSearch::rank_of(const Drawn& drawn) {
  std::vector<Pick> picks;
  collect_picks(drawn.record, 0, picks);
  Rank rank{.parts = count_parts(drawn.input), .picks = picks.size()};
  collect_magnitudes(drawn.input, rank.magnitudes);
  for (const auto& pick : picks) rank.distances.push_back(distance_of(*pick.choice));
  return rank;
}

void ShrinkSearch::keep(Drawn drawn) {
  best_ = std::move(drawn);
  picks_.clear();
  collect_picks(best_.record, 0, picks_);
}

std::optional<Drawn> ShrinkSearch::preview(const RecordEdit& edit) const {
  if (goal_.is_spent()) throw Spent();
  Record made;
  try {
    auto input = replay_(with_edit(best_.record, edit), made);
    if (!input) return std::nullopt;
    return Drawn{std::move(*input), std::move(made)};
  } catch (const Tape::Overrun&) {
    return std::nullopt;
  }
}

bool ShrinkSearch::attempt(const RecordEdit& edit) {
  auto drawn = edit.empty() ? std::nullopt : preview(edit);
  if (!drawn) return false;
  auto rank = rank_of(*drawn);
  if (!(rank < rank_)) return false;
  const auto hash = hash_of_input(drawn->input);
  if (hash != hash_ && !(tried_.insert(hash).second && goal_.fails(drawn->input))) return false;
  rank_ = std::move(rank);
  hash_ = hash;
  keep(std::move(*drawn));
  return true;
}

List shrink(Drawn failing, const Replay& replay, const ShrinkGoal& goal) {
  ShrinkSearch search(std::move(failing), replay, goal);
  try {
    // The bolder steps first, and again after any success.
    while (cut_items(search, Effort::outermost) || cut_items(search, Effort::all_lists) ||
           simplify_runs(search) || lower_picks(search) || cut_items(search, Effort::thorough) ||
           try_other_values(search) || reorder_choices(search) || transfer_amounts(search)) {
    }
  } catch (const ShrinkSearch::Spent&) {  // NOLINT(bugprone-empty-catch): the best so far stands.
  }
  return search.best().input;
}

}  // namespace judge
