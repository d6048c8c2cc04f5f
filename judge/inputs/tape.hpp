// The choices that make an input. A draw takes each of them from a `Tape`, which can record them
// and play an edited record back. So whatever the shrinker does to a record, the draw makes an
// input of it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace judge {

/// One integer that was picked, or a group of choices.
struct Choice {
  std::int64_t value = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;
  bool is_group = false;
  std::vector<Choice> items;

  /// What the shrinker moves the value toward.
  [[nodiscard]] std::int64_t simplest() const { return std::clamp<std::int64_t>(0, least, most); }
};

using Record = std::vector<Choice>;

class Tape {
 public:
  /// Thrown by a replay that needs many more picks than were recorded, and so gives no smaller
  /// input.
  struct Overrun {};
  /// The upper end of a length that no constraint bounds.
  static constexpr std::int64_t plain_length = INT32_MAX - 1;

  /// Picks afresh, and keeps nothing.
  Tape() = default;
  /// Picks afresh, and records into `made`.
  explicit Tape(Record& made) : at_{.made = &made} {}
  /// Plays `played` back, and records into `made` what that came to.
  Tape(const Record& played, Record& made) : at_{&made, &played}, replays_(true) {}

  /// An integer from `least` to `most`, which are all that the constraints allow here. `fresh()`
  /// gives it, by any aim, shape or luck. In a replay `fresh` is not called: the recorded value is
  /// moved into the range, and a missing one is the simplest.
  template <class Fresh>
  std::int64_t pick(std::int64_t least, std::int64_t most, Fresh&& fresh) {
    if (at_.made == nullptr) return std::forward<Fresh>(fresh)();
    most = std::max(least, most);
    const auto* played = next(false);
    if (replays_ && played == nullptr && ++missing_ > most_missing) throw Overrun();
    const std::int64_t value = replays_
                                   ? std::clamp(played != nullptr ? played->value : 0, least, most)
                                   : std::forward<Fresh>(fresh)();
    at_.made->push_back({value, least, most});
    return value;
  }

  /// Forgets the last pick or group, so that a fresh draw can try it again. A replay must not try
  /// again: it mends the value without a pick, or lets the input come out invalid.
  void undo() {
    if (at_.made != nullptr) at_.made->pop_back();
  }
  /// Puts the choices of the open group in this order, as the items of its list were put.
  void reorder(const std::vector<std::size_t>& order) {
    if (at_.made == nullptr || at_.made->size() != order.size()) return;
    Record moved;
    for (const auto from : order) moved.push_back(std::move((*at_.made)[from]));
    *at_.made = std::move(moved);
  }
  [[nodiscard]] bool replays() const { return replays_; }

 private:
  struct Place {
    Record* made = nullptr;
    const Record* played = nullptr;
    std::size_t next = 0;
  };

 public:
  /// The choices made while it lives belong together. A replay never reads past a group's end, and
  /// skips what is left of it. A list is a group in which each item is one pick or one group; its
  /// length is picked anywhere before it.
  class Group {
   public:
    explicit Group(Tape& tape) : tape_(tape) {
      if (tape.at_.made == nullptr) return;
      const auto* played = tape.next(true);
      if (tape.replays_ && played == nullptr && ++tape.missing_ > most_missing) throw Overrun();
      outer_ = tape.at_;
      outer_.made->push_back({.is_group = true});
      tape.at_ = {&outer_.made->back().items, played != nullptr ? &played->items : nullptr};
    }
    ~Group() { tape_.at_ = outer_; }
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;

   private:
    Tape& tape_;
    Place outer_;
  };

 private:
  /// The next group, past any picks that are left over; or the next pick, unless a group is next.
  const Choice* next(bool group) {
    while (at_.played != nullptr && at_.next < at_.played->size()) {
      const auto& choice = (*at_.played)[at_.next];
      if (choice.is_group && !group) break;
      ++at_.next;
      if (choice.is_group == group) return &choice;
    }
    return nullptr;
  }

  static constexpr int most_missing = 256;

  Place at_;
  int missing_ = 0;
  bool replays_ = false;
};

}  // namespace judge
