// Comparisons that are plain enough for `Bounds`: one name on each side, and a number to add.
#pragma once

#include "model/constraint.hpp"
#include "syntax/expression.hpp"

namespace judge {

/// For `k <= len(a) - 1`, `a[i][0] != a[i][1]` or `n % 10 == 0`.
std::optional<Relation> plain_relation(const Expression& condition, const Signature& signature);
/// For the end of a range, such as `len(a) - 1`.
std::optional<Relation> plain_bound(const Quantity& bounded, Operator op, const Expression& bound,
                                    const Signature& signature);

}  // namespace judge
