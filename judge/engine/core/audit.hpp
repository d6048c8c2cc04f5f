// Stored cases are judged before any solution is.
#pragma once

#include "engine/core/built_problem.hpp"
#include "model/results.hpp"

namespace judge {

/// Every invalid, repeated or wrongly answered case, and the classes that have no case.
CaseCheck audit_cases(const BuiltProblem& built, const std::vector<Case>& cases);

/// Throws at the first invalid or wrongly answered case. Remembers those that were sound.
void require_sound_cases(const BuiltProblem& built, const std::vector<Case>& cases);

}  // namespace judge
