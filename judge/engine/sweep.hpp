#pragma once

#include "engine/verify.hpp"

namespace judge {

/// Hard inputs first, then all the rest in order of size. Once one fails, only smaller inputs
/// matter, unless the plan counts all.
VerifyResult sweep(const BuiltProblem& built, const Program& solution, const AnswerTable& table,
                   const std::vector<Case>& cases, const VerifyPlan& plan);

}  // namespace judge
