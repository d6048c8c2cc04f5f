// Whether an input keeps to the constraints of problem.json.
#pragma once

#include "model/constraint.hpp"

namespace judge {

/// A list's items or a string's characters; an integer stands for itself.
std::int64_t length_of(const Value& value);
/// The lengths that `length` allows, given the arguments before it.
Range<std::int64_t> allowed(const Length& length, const List& input);

/// How a well-typed input breaks the constraints, beginning with the parameter's name.
std::optional<std::string> violation(const Signature& signature,
                                     const std::vector<Constraint>& constraints, const List& input);

}  // namespace judge
