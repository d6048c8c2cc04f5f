// The `inputs` of problem.json. docs/inputs.md describes them.
#pragma once

#include "model/problem.hpp"
#include "syntax/fields.hpp"

namespace judge {

/// `problem` holds the keys of the whole file.
std::vector<Constraint> read_constraints(const Fields& problem, const Signature& signature);

}  // namespace judge
