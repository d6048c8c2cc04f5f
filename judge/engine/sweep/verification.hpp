// Puts the sweeps of one `verify` together: the stored cases, then the listed or sampled inputs.
#pragma once

#include "engine/sweep/sweep.hpp"

namespace judge {

struct Verification {
  VerifyResult result;  ///< Without its file, and its hazards.
  Suspicions suspicions;
  bool has_judged_stored = false;  ///< All of them.
};

/// Samples inputs if there is no table.
Verification verify_solution(const BuiltProblem& built, const Solution& solution,
                             const std::optional<AnswerTable>& table,
                             const std::vector<Case>& cases, SweepPlan plan);

}  // namespace judge
