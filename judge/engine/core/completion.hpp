// Fills in what a case file leaves to the judge.
#pragma once

#include "engine/core/built_problem.hpp"

namespace judge {

/// Makes the large inputs, and takes the missing answers from the reference where it has
/// them. Throws if an input cannot be made, or if there is no reference to give an answer.
void complete_cases(const BuiltProblem& built, std::vector<Case>& cases);
/// That, and `require_sound_cases`.
void prepare_cases(const BuiltProblem& built, std::vector<Case>& cases);

}  // namespace judge
