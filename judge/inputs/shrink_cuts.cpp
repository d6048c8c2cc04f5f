// Deletes items from lists. A record does not say which pick is a list's length, so that is found
// by trial: lower a pick, and see which groups get shorter.
#include <algorithm>
#include <map>
#include <set>

#include "inputs/shrink_search.hpp"

namespace judge {
namespace {

/// Up to this length, every run and every two items of a list are tried.
constexpr std::int64_t short_list = 16;

/// Choices of which `stride` go for each step by which a length is lowered.
struct Stretch {
  const Record* choices;
  std::int64_t stride;
  std::int64_t origin = 0;  ///< Where item 0 would be.
  std::int64_t begin = 0;   ///< Nothing before this may go.
};

/// Picks that are lowered together, and the lists that they shorten.
struct Lever {
  std::vector<std::size_t> picks;
  std::int64_t unit = 1;  ///< 2 where a length must stay odd or even.
  std::int64_t length = 0;
  std::int64_t spare = 0;  ///< In units.
  std::vector<Stretch> stretches;
  /// A user's `generate` leaves a record without groups, in which a list may begin anywhere.
  bool is_flat = false;
};

void find_stretches(const Record& before, const Record& after, std::vector<Stretch>& found) {
  if (after.size() < before.size())
    found.push_back({&before, std::ssize(before) - std::ssize(after)});
  for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i)
    find_stretches(before[i].items, after[i].items, found);
}

RecordEdit lowering(const ShrinkSearch& search, const std::vector<std::size_t>& picks,
                    std::int64_t amount) {
  RecordEdit edit;
  for (const auto index : picks) {
    const auto* choice = search.picks()[index].choice;
    edit[choice] = Choice{choice->value - amount};
  }
  return edit;
}

std::optional<Lever> lever_at(const ShrinkSearch& search, std::size_t index) {
  const auto& [input, record] = search.best();
  const auto& pick = *search.picks()[index].choice;
  const auto spare = pick.value > 0 ? pick.value - pick.simplest() : 0;
  if (spare <= 0 || pick.value > std::ssize(search.picks()) + short_list) return std::nullopt;
  Lever lever{.picks = {index}, .length = pick.value};
  auto shorter = search.preview(lowering(search, lever.picks, 1));
  if (spare > 1 && shorter && std::is_eq(compare_size(shorter->input, input)))
    shorter = search.preview(lowering(search, lever.picks, lever.unit = 2));
  if (!shorter) return std::nullopt;
  lever.spare = spare / lever.unit;
  find_stretches(record, shorter->record, lever.stretches);
  lever.is_flat = record.size() == search.picks().size() && !record.front().is_group;
  // In a flat record the picks that follow slip, so it may even grow.
  if (lever.is_flat && lever.stretches.empty() &&
      (shorter->record.size() != record.size() || count_parts(shorter->input) < count_parts(input)))
    lever.stretches.push_back({&record, 1});
  for (auto& stretch : lever.stretches) {
    const auto& choices = *stretch.choices;
    const auto own = std::ranges::find(choices, &pick, [](const Choice& each) { return &each; });
    if (own != choices.end()) {
      stretch.origin = stretch.begin = own - choices.begin() + 1;
    } else {
      stretch.origin = std::ssize(choices) - (lever.length / lever.unit * stretch.stride);
    }
  }
  return lever.stretches.empty() ? std::nullopt : std::optional(lever);
}

std::vector<Lever> single_levers(const ShrinkSearch& search, Effort effort) {
  constexpr std::size_t first_picks = 12;
  constexpr std::size_t most_picks = 2000;
  const auto& picks = search.picks();
  const bool all = effort != Effort::outermost && picks.size() <= most_picks;
  std::vector<Lever> levers;
  for (std::size_t i = 0; i < picks.size(); ++i) {
    const bool is_outermost = i < first_picks || (picks[i].leads && picks[i].depth <= 1);
    if (!all && !is_outermost) continue;
    if (auto lever = lever_at(search, i)) levers.push_back(std::move(*lever));
  }
  return levers;
}

/// Lists that are equally long may have to stay so: those at one depth, or all.
std::vector<Lever> levers_of(const ShrinkSearch& search, Effort effort) {
  auto levers = single_levers(search, effort);
  std::map<std::pair<std::int64_t, std::size_t>, Lever> joint;
  for (const auto& lever : levers) {
    for (const auto depth : {search.picks()[lever.picks.front()].depth, SIZE_MAX}) {
      const auto [entry, is_new] = joint.try_emplace({lever.length, depth}, lever);
      if (is_new || lever.is_flat) continue;
      auto& both = entry->second;
      both.picks.push_back(lever.picks.front());
      both.spare = std::min(both.spare, lever.spare);
      both.stretches.insert(both.stretches.end(), lever.stretches.begin(), lever.stretches.end());
    }
  }
  std::set<std::vector<std::size_t>> known;
  for (auto& [key, lever] : joint) {
    if (lever.picks.size() > 1 && known.insert(lever.picks).second)
      levers.insert(levers.begin(), std::move(lever));
  }
  return levers;
}

void drop(const Stretch& stretch, std::int64_t start, std::int64_t count, RecordEdit& edit) {
  const auto size = std::ssize(*stretch.choices);
  start = std::max(stretch.begin, std::min(start, size - count));
  for (auto i = start; i < std::min(size, start + count); ++i)
    edit[&(*stretch.choices)[i]] = std::nullopt;
}

class Cutter {
 public:
  Cutter(ShrinkSearch& search, const Lever& lever) : search_(search), lever_(lever) {}

  /// Tries each run of `count` items, side by side.
  bool cut_runs(std::int64_t count) {
    auto end = lever_.length / lever_.unit;
    const auto& first = lever_.stretches.front();
    if (lever_.is_flat)
      end = std::max(end, (std::ssize(*first.choices) - first.origin) / first.stride);
    for (std::int64_t next = 0; next < end; next += count) {
      const auto start = std::min(next, end - count);
      if (cut(without(start, count), start, count)) return true;
      if (lever_.is_flat && first.stride > 1 && cut_flat(first.origin + start, count)) return true;
    }
    return false;
  }

  bool cut_thoroughly() {
    const auto length = lever_.length / lever_.unit;
    if (length > short_list) return false;
    for (std::int64_t first = 0; first < length; ++first) {
      // What was deleted may be a value that others count past, as in a permutation.
      for (std::int64_t pivot = 0; pivot < length; ++pivot) {
        if (pivot != first && cut(without(first, 1), pivot, 1)) return true;
      }
      for (auto last = first + 1; last < length && lever_.spare > 1; ++last) {
        auto two = without(first, 1);
        two.merge(without(last, 1));
        if (cut(two, length, 2)) return true;
        const auto count = last - first + 1;
        if (count <= lever_.spare && cut(without(first, count), first, count)) return true;
      }
    }
    return lever_.is_flat && cut_items_of_any_width();
  }

 private:
  [[nodiscard]] RecordEdit without(std::int64_t start, std::int64_t count) const {
    RecordEdit edit;
    for (const auto& each : lever_.stretches)
      drop(each, each.origin + (start * each.stride), count * each.stride, edit);
    return edit;
  }

  /// Lowers the length too. Then again, with the picks that may be positions in the list moved up:
  /// those whose range ends with it, those outside any list, and all.
  bool cut(RecordEdit edit, std::int64_t start, std::int64_t count) {
    edit.merge(lowering(search_, lever_.picks, count * lever_.unit));
    if (search_.attempt(edit)) return true;
    const auto length = lever_.length;
    std::size_t tried = 0;
    const int kinds = length <= 8 * short_list ? 3 : 2;
    for (int kind = 0; kind < kinds && lever_.unit == 1; ++kind) {
      RecordEdit moved;
      for (const auto& [pick, depth, leads] : search_.picks()) {
        const bool is_position = (pick->most >= length - 2 && pick->most <= length + 1) ||
                                 (kind > 0 && depth == 0) || kind > 1;
        const bool is_a_length = leads && pick->most == Tape::plain_length;
        if (is_position && pick->value > start && pick->value <= length + 1 &&
            !edit.contains(pick) && !is_a_length)
          moved[pick] = Choice{std::max(start, pick->value - count)};
      }
      if (std::exchange(tried, moved.size()) == moved.size()) continue;
      moved.insert(edit.begin(), edit.end());
      if (search_.attempt(moved)) return true;
    }
    return false;
  }

  /// Several lists of this length may follow each other, or the stride may have been misread.
  bool cut_flat(std::int64_t start, std::int64_t count) {
    const auto& stretch = lever_.stretches.front();
    auto edit = lowering(search_, lever_.picks, count * lever_.unit);
    for (std::int64_t list = 0; list < std::min<std::int64_t>(stretch.stride, 4); ++list) {
      drop(stretch, start + (list * lever_.length), count, edit);
      if (search_.attempt(edit)) return true;
    }
    return false;
  }

  /// Items differ in their number of picks, as words do.
  bool cut_items_of_any_width() {
    const auto& stretch = lever_.stretches.front();
    const auto size = std::ssize(*stretch.choices);
    for (std::int64_t width = 1; width <= short_list && size <= 6 * short_list; ++width) {
      for (auto start = stretch.begin; start + width <= size; ++start) {
        auto edit = lowering(search_, lever_.picks, lever_.unit);
        drop(stretch, start, width, edit);
        if (search_.attempt(edit)) return true;
      }
    }
    return false;
  }

  ShrinkSearch& search_;
  const Lever& lever_;
};

/// A `generate` may draw until it is content, with no length to lower.
bool cut_loose_picks(ShrinkSearch& search) {
  const auto& record = search.best().record;
  if (record.size() != search.picks().size() || std::ssize(record) > 16 * short_list) return false;
  for (std::int64_t width = 4; width > 0; --width) {
    for (std::int64_t start = 0; start + width <= std::ssize(record); ++start) {
      RecordEdit edit;
      drop({&record, 1}, start, width, edit);
      if (search.attempt(edit)) return true;
    }
  }
  return false;
}

}  // namespace

bool cut_items(ShrinkSearch& search, Effort effort) {
  auto levers = levers_of(search, effort);
  if (effort == Effort::thorough) {
    return std::ranges::any_of(
               levers,
               [&](const Lever& lever) { return Cutter(search, lever).cut_thoroughly(); }) ||
           cut_loose_picks(search);
  }
  // Round 0 cuts all that can go, and the later ones halves, quarters and so on.
  bool is_smaller = false;
  for (int round = 0;;) {
    const auto count_in = [&](const Lever& lever) { return lever.spare >> round; };
    if (std::ranges::none_of(levers, count_in)) return is_smaller;
    const auto is_cut = [&](const Lever& lever) {
      return count_in(lever) > 0 && Cutter(search, lever).cut_runs(count_in(lever));
    };
    if (std::ranges::any_of(levers, is_cut)) {
      is_smaller = true;
      levers = levers_of(search, effort);
      round = std::max(round - 1, 0);
    } else {
      ++round;
    }
  }
}

std::unordered_set<std::size_t> length_picks(const ShrinkSearch& search) {
  std::unordered_set<std::size_t> picks;
  for (const auto& lever : single_levers(search, Effort::all_lists))
    picks.insert(lever.picks.front());
  return picks;
}

}  // namespace judge
