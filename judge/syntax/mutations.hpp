// The small mistakes that people make: comparisons, bounds, constants, operators, lost statements.
#pragma once

#include "model/strength.hpp"
#include "syntax/tokens.hpp"

namespace judge {

/// In the order of the text. Comments, strings and a type's brackets are spared. Some may not
/// compile.
std::vector<Mutation> mutations_of(std::string_view text, const Syntax& syntax);
/// Every line keeps its number.
std::string mutated(std::string_view text, const Mutation& mutation, const Syntax& syntax);

}  // namespace judge
