#pragma once

#include <functional>

#include "inputs/bounds.hpp"
#include "inputs/picker.hpp"
#include "inputs/scope.hpp"
#include "inputs/wording.hpp"

namespace judge {

class Formula;

/// What an integer or a length may be: `[1, "n"]`.
struct Span {
  /// A bound that is an expression.
  struct End {
    Operator op;
    const Formula* formula;
    bool is_implied;  ///< By a structure, which checks it in its own words.
  };

  Site site;
  Integers fixed;  ///< The ends that are plain numbers.
  Integers reach;  ///< All that a draw can give, in view of the other constraints.
  /// Those that are plain comparisons are not here, but in the model's `Bounds`.
  std::vector<End> ends;
  std::optional<Quantity> quantity;  ///< Its slot in `Bounds`, if it has one.
  bool is_stated = false;
  bool is_assumed = false;
  bool is_single = false;  ///< An input has just one value of it.
  bool is_late = false;    ///< Though single, it is not chosen before its node is drawn.
  bool sets_size = false;  ///< A length that grows with the size of the input.
  /// For the length of a vector of distinct items: about how many different ones there are.
  std::function<std::int64_t(const Bounds&)> room;

  [[nodiscard]] bool is_early() const { return quantity && is_single && !is_late; }
  [[nodiscard]] std::int64_t most(const Bounds& bounds) const {
    return quantity ? bounds.of(*quantity).most : reach.most;
  }
  /// What a check allows here. It may be empty.
  [[nodiscard]] Integers allowed(Scope& scope) const;
  /// The part of `range` that a draw may use here. It may be empty.
  [[nodiscard]] Integers narrowed(Integers range, Scope& scope) const;
  /// For one that is stated as a single number or expression. Empty if that names a missing item.
  [[nodiscard]] std::optional<std::int64_t> value(Scope& scope) const;
  /// As a length, at this size of the input.
  [[nodiscard]] double at_size(std::int64_t size) const {
    return static_cast<double>(std::max(reach.least, std::min(size, reach.most)));
  }

  [[nodiscard]] Cause check(std::int64_t number, Scope& scope) const;
  [[nodiscard]] Cause check_length(std::int64_t length, Scope& scope) const;
};

}  // namespace judge
