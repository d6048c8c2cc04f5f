// The kinds of step that `offer_smaller` takes. Each makes the input shorter, or keeps its lengths
// and makes the first value that it changes simpler, so shrinking ends.
#pragma once

#include "inputs/bounds.hpp"
#include "inputs/shrink.hpp"

namespace judge {

struct Shrinking {
  const Problem& problem;
  const Bounds& bounds;
  const List& input;
  const TakeInput& take;
};

/// Steps that try pairs of things are kept for at most this many things.
constexpr std::size_t few_enough_for_pairs = 16;

/// Removes runs of items: of whole arguments first, and of single rows and strings after those.
bool offer_cuts(const Shrinking& shrinking);
/// Moves integers toward zero, also several in step, so that they stay equal or in order.
bool offer_lower_integers(const Shrinking& shrinking);
/// Puts earlier letters and choices, `false` and rounder doubles in.
bool offer_plainer_values(const Shrinking& shrinking);

/// Every value in `value` that is not a list, with its position in the innermost one.
void for_each_scalar(Value& value, const std::function<void(Value&, std::size_t column)>& visit,
                     std::size_t column = 0);

}  // namespace judge
