// Makes a failing input smaller by editing the choices that made it, and drawing it again from
// them. So each input that it tries is one that the same draw could have given.
#pragma once

#include <functional>
#include <optional>

#include "inputs/tape.hpp"
#include "model/signature.hpp"
#include "model/value.hpp"

namespace judge {

/// Draws from `played`, and records in `made` what that came to. Empty if the draw fails.
using Replay = std::function<std::optional<List>(const Record& played, Record& made)>;

struct Drawn {
  List input;
  Record record;
};

struct ShrinkGoal {
  /// Whether the input is valid, and still fails. It is asked once for an input, and only for one
  /// that is smaller than the last that failed.
  std::function<bool(const List&)> fails;
  std::function<bool()> is_spent = [] { return false; };
};

/// The smallest failing input that was found.
List shrink(Drawn failing, const Replay& replay, const ShrinkGoal& goal);
/// For an input without a record: deletes items and lowers values as they stand. Only the goal's
/// check keeps the result valid.
List shrink_plainly(const Signature& signature, const List& failing, const ShrinkGoal& goal);

/// Its lists, numbers and letters. Fewer of them is smaller; then smaller numbers are.
std::size_t count_parts(const List& input);

}  // namespace judge
