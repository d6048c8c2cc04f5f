// Whether an input keeps to the constraints of problem.json.
#pragma once

#include "model/constraint.hpp"
#include "model/order.hpp"

namespace judge {

/// A list's items or a string's characters; an integer stands for itself.
std::int64_t length_of(const Value& value);
/// Each value that the quantity has in the input. A row too short for a column gives an empty one.
std::vector<std::optional<std::int64_t>> values_of(const Quantity& quantity, const List& input);
bool holds(const Relation& relation, const List& input);

enum class Assumptions : std::uint8_t { ignored, enforced };

/// How a well-typed input breaks the constraints, beginning with the parameter's name.
std::optional<Message> violation(const Signature& signature, const Constraints& constraints,
                                 const List& input, Assumptions assumptions = Assumptions::ignored);
/// Whether there is no `violation`. It is quicker for invalid inputs, since it says nothing.
bool is_valid(const Signature& signature, const Constraints& constraints, const List& input,
              Assumptions assumptions = Assumptions::ignored);

/// Whether `inputs` has a node for the answer.
bool constrains_answer(const Constraints& constraints);
/// How the right answer to a valid input breaks that node, which makes the input invalid. The
/// answer must be well typed.
std::optional<Message> answer_violation(const Constraints& constraints, const List& input,
                                        const Value& answer,
                                        Assumptions assumptions = Assumptions::ignored);

}  // namespace judge
