#pragma once

#include "model/constraint.hpp"

namespace judge {

/// Reads `k <= len(a) - 1`, `a[i][0] != a[i][1]` or `n % 10 == 0`. Throws `Error`, with the cause.
Relation parse_relation(std::string_view text, const Signature& signature);

}  // namespace judge
