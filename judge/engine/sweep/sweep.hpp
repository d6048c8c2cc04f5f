// The one loop of `verify`: it judges a solution on the inputs of a source.
#pragma once

#include "engine/sweep/input_source.hpp"
#include "model/results.hpp"
#include "os/clock.hpp"

namespace judge {

struct SweepPlan {
  Budget budget;
  bool count_all = false;  ///< Otherwise, once an input fails, only smaller ones matter.
  /// Called one at a time.
  std::function<void(const VerifyStatus&)> on_progress;
  bool may_lack_draws = false;  ///< Unstated constraints are then a gap, and not an error.
  os::Stopwatch running;        ///< Since the budget began.
  bool remembers = true;        ///< It keeps its progress for the next call.

  [[nodiscard]] bool is_spent() const {
    return budget.seconds > 0 && running.seconds() >= budget.seconds;
  }
};

/// What another sweep has found out about an input of this one.
struct Settled {
  std::uint32_t position;
  std::string failure;  ///< Its kind; empty for a pass.
  std::optional<CaseResult> result;
};

struct SweepResult {
  Progress progress;
  VerifyStatus status;
  std::optional<CaseResult> failure;  ///< At `progress.smallest`.
  Messages notes;
};

/// An interrupt ends it as the budget would, with its progress saved.
SweepResult sweep(const BuiltProblem& built, const Solution& solution, InputSource& source,
                  const SweepPlan& plan, const std::vector<Settled>& settled = {});
/// A sweep of each source, taking turns so that none starves the others, until one finds a failure.
/// The first source gets the first turn, and twice the time of another.
std::vector<SweepResult> sweep_in_turns(const BuiltProblem& built, const Solution& solution,
                                        const std::vector<InputSource*>& sources,
                                        const SweepPlan& plan);

}  // namespace judge
