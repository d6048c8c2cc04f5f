// Judges one solution on stored cases.
#pragma once

#include <functional>
#include <set>

#include "engine/built_problem.hpp"
#include "model/results.hpp"

namespace judge {

struct RunPlan {
  bool keep_going = false;      ///< After a time-out too.
  std::set<std::string> first;  ///< Names of the cases to start with.
  /// Gets each case's position and result as it finishes, one at a time.
  std::function<void(std::size_t, const CaseResult&)> on_case;
};

RunResult run_cases(const BuiltProblem& built, const Path& file, const Compiled& compiled,
                    const std::vector<Case>& cases, const RunPlan& plan = {});

/// Runs the smallest case that crashed again, under the sanitizers. Empty if none crashed, or if
/// the solution has no such build.
std::optional<CrashStudy> study_crash(const BuiltProblem& built, const Program& solution,
                                      const RunResult& result);

}  // namespace judge
