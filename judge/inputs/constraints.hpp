// Reads the `inputs` of problem.json. docs/inputs.md describes them.
#pragma once

#include "model/constraint.hpp"

namespace judge {

/// `inputs` is the JSON object. Throws `Error`, with the file, the line and the cause.
Constraints read_constraints(const Value& inputs, const Signature& signature,
                             const std::string& file = "problem.json", int line = 1);
/// States nothing, with a null wherever a draw needs a constraint.
Constraints unconstrained(const Signature& signature);

}  // namespace judge
