// Reads a condition that is ruled out or demanded as a whole.
#pragma once

#include "import/facts/facts.hpp"

namespace judge {

/// "n과 m이 모두 1인 경우는 주어지지 않습니다", "(x, y) ≠ (r, c)". If it returns false, the facts
/// are to be thrown away.
bool read_condition(std::string_view clause, Facts& facts);

}  // namespace judge
