// Finds the line and the cause of undefined behaviour, by running the sanitizers' build.
#pragma once

#include "engine/core/building.hpp"
#include "engine/sweep/sweep.hpp"

namespace judge {

/// `verify_solution`, and then the hazards: on each input that stopped the checked build, and on
/// the stored cases too if that build cannot see every access to memory.
VerifyResult verify_with_hazards(const BuiltProblem& built, const BuiltSolution& file,
                                 const std::optional<AnswerTable>& table,
                                 const std::vector<Case>& cases, const SweepPlan& plan);

}  // namespace judge
