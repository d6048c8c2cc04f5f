// Inputs of a chosen size, for `verify`, `growth`, `case gen` and stored cases.
#pragma once

#include "engine/core/rules.hpp"
#include "model/shortfall.hpp"

namespace judge {

struct SizedInput {
  LargeInput recipe;          ///< What was asked for, with the size that was reached.
  std::optional<List> input;  ///< It is valid. Empty if none can be made.
  Message refusal;            ///< Then a sentence on why not.
  /// Where the input is furthest from the largest allowed. Empty if it is among the largest.
  std::optional<Shortfall> shortfall;
};

/// The greatest magnitude that the quantity has in the input.
std::int64_t greatest_of(const Quantity& quantity, const List& input);

/// The size to ask for when the largest input is wanted. It is the constraints' own limit, unless
/// such an input has too many values to be made.
std::int64_t size_of_largest(const Problem& problem);

/// The same recipe always gives the same input. `rules.shapes()` has the shapes to ask for.
/// A `generate` that fails, as one written for small sizes may, is a refusal and does not throw.
SizedInput make_sized(const Problem& problem, Rules& rules, const LargeInput& recipe);

}  // namespace judge
