// Judges one solution on stored cases.
#pragma once

#include <set>

#include "engine/core/building.hpp"
#include "model/results.hpp"

namespace judge {

struct CaseRunPlan {
  bool keep_going = false;      ///< After a time-out too.
  std::set<std::string> first;  ///< Names of the cases to start with.
  /// Gets each case's position and result as it finishes, one at a time.
  std::function<void(std::size_t, const CaseResult&)> on_case;
};

RunResult run_cases(const BuiltProblem& built, const BuiltSolution& file,
                    const std::vector<Case>& cases, const CaseRunPlan& plan = {});

}  // namespace judge
