#pragma once

#include "engine/verify.hpp"

namespace judge {

/// The stored cases, then seeded random inputs, small ones first. A failure is shrunk.
VerifyResult sample(const BuiltProblem& built, const Program& solution,
                    const std::vector<Case>& cases, const VerifyPlan& plan);

}  // namespace judge
