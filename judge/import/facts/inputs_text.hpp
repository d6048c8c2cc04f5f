// Writes the facts as the `inputs` of problem.json.
#pragma once

#include "import/facts/facts.hpp"

namespace judge {

FactTerm comparison(FactTerm left, Operator op, FactTerm right);
FactTerm term_of(const Relation& relation, const Facts& facts);
/// In the language of `inputs`.
std::string spell(const FactTerm& term, const Facts& facts);
/// As JSON: a number, or an expression in a string.
std::string bound_text(const FactTerm& term, const Facts& facts);
std::string range_text(const std::optional<Integers>& range);

/// Throws `Error` if `inputs` cannot state the facts.
Constraints constraints_of(const Facts& facts, const Signature& signature);

}  // namespace judge
