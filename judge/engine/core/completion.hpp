// Fills in what a case file leaves to the judge.
#pragma once

#include "engine/core/building.hpp"

namespace judge {

/// Makes the large inputs, and takes the missing answers from the reference where it has
/// them. Throws if an input cannot be made, or if there is no reference to give an answer.
void complete_cases(const BuiltProblem& built, std::vector<Case>& cases);
/// That, and `require_sound_cases`.
void prepare_cases(const BuiltProblem& built, std::vector<Case>& cases);
/// Builds the plans, and prepares the cases that were loaded from `source`. The library's own cases
/// are known to be sound, so its programs are built only where something needs them.
Builds build_for_cases(const Problem& problem, const Settings& settings,
                       const std::vector<BuildPlan>& plans, const Path& source,
                       std::vector<Case>& cases);

}  // namespace judge
