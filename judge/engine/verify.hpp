// Judges one solution on every input, or on a sample where the rules cannot list them.
#pragma once

#include <functional>

#include "engine/answer_table.hpp"
#include "model/results.hpp"
#include "os/clock.hpp"

namespace judge {

struct VerifyPlan {
  double budget_seconds = 60;  ///< 0 for none.
  bool count_all = false;
  bool restart = false;
  /// Called one at a time.
  std::function<void(const SweepStatus&)> on_progress;

  [[nodiscard]] bool is_spent(const os::Stopwatch& running) const {
    return budget_seconds > 0 && running.seconds() >= budget_seconds;
  }
};

/// The stored `cases` go first. An interrupt ends it as the budget would, with its progress saved.
VerifyResult verify(const BuiltProblem& built, const Path& file, const Compiled& compiled,
                    const std::optional<AnswerTable>& table, const std::vector<Case>& cases,
                    const VerifyPlan& plan);

}  // namespace judge
