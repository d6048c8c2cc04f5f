// Puts an input together so that it fits the constraints. A `Picker` makes the free choices, and a
// `Tape` records them or plays them back.
#pragma once

#include "inputs/model.hpp"
#include "inputs/tape.hpp"

namespace judge {

/// Chooses the lengths and lone integers first, so that all else has room. It draws again where a
/// node finds no value, but gives up in the end, so the result may be invalid. All constraints must
/// be stated. Throws `Error` rather than make more than `most_values`.
List compose(const InputModel& model, Picker& picker, Tape& tape, std::int64_t most_values);

/// One attempt at an input.
class Drawing {
 public:
  Drawing(const InputModel& input_model, Picker& first_picker, Tape& choices,
          std::int64_t most_values);

  /// Only once.
  List whole_input();

  /// What a draw may give for the span here. If that is nothing, the drawing is spoiled.
  Integers range_of(const Span& span, Integers window = integers_of(Scalar::int64));
  /// Picks a length, unless it was chosen ahead. `wanted` overrules the picker.
  std::int64_t length(const Span& span, Integers window = {0, greatest_length},
                      std::optional<std::int64_t> wanted = {});
  std::int64_t integer(const Site& site, Integers range, Spot spot) {
    return tape.pick(range.least, range.most, [&] { return picker->integer(site, range, spot); });
  }
  std::int64_t option(const Site& site, std::int64_t count, Spot spot) {
    return tape.pick(0, count - 1, [&] { return picker->option(site, count, spot); });
  }
  /// From 0 to `count` - 1: by luck if it `shuffles`, or else 0.
  std::int64_t chance(std::int64_t count, bool shuffles) {
    return tape.pick(0, count - 1,
                     [&] { return shuffles ? picker->random().between(0, count - 1) : 0; });
  }
  /// The numbers from 0 to `count` - 1, in order unless it `shuffles`. It is one group.
  std::vector<std::int64_t> order(std::int64_t count, bool shuffles);
  /// `picked`, or its nearest neighbour that keeps to the plain relations.
  [[nodiscard]] std::int64_t fitted(const Quantity& quantity, std::int64_t picked) const;

  /// The value at hand is invalid. A vector draws that item again, or else the whole input is.
  void spoil() { is_spoiled = true; }
  /// Counts a spoiled item. False once there were too many, as where vectors that try again and
  /// again lie in others that do.
  bool may_try_again() { return ++spoiled_items_ < 300 + (30 * longest_); }
  /// Counts values that are about to be made.
  void count_values(std::int64_t count);
  [[nodiscard]] std::int64_t work() const { return values_ + (50 * spoiled_items_); }

  const InputModel& model;
  Picker* picker;
  Tape& tape;
  Bounds bounds;
  Bounds* row_bounds = nullptr;  ///< While a vector of integers with columns is drawn.
  List input;
  Scope scope{input};
  Letters letters;  ///< Spare room for a string.
  bool is_spoiled = false;

 private:
  void settle(const Span& span);
  void settle_singles();

  const Picker* first_picker_;
  std::int64_t values_ = 0;
  std::int64_t longest_ = 0;
  std::int64_t spoiled_items_ = 0;
  std::int64_t most_values_;
};

}  // namespace judge
