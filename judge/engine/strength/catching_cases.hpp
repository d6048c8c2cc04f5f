#pragma once

#include "engine/strength/mutant.hpp"

namespace judge {

/// The fewest cases that catch all the missed mutants, from among their counterexamples and a
/// spread of the listed inputs. Each has a note on what it catches, but no name.
std::vector<Case> catching_cases(const BuiltProblem& built, const std::optional<AnswerTable>& table,
                                 const std::vector<const Mutant*>& missed);

}  // namespace judge
