// Judges inputs in batches, and holds the shared process to what fresh ones say.
#pragma once

#include "engine/answer_table.hpp"
#include "engine/grading.hpp"
#include "exec/caller.hpp"
#include "os/clock.hpp"

namespace judge {

/// Belongs to one thread.
class Examiner {
 public:
  using Row = AnswerTable::Row;

  struct Failure {
    std::size_t row;
    std::string kind;                     ///< The diagnosis of a wrong answer, else the verdict.
    std::optional<CaseResult> confirmed;  ///< As a fresh process gave it.
  };

  struct Findings {
    std::size_t judged = 0;  ///< The first so many rows, which passed unless they are failures.
    std::vector<Failure> failures;
    /// If a fresh process contradicted the shared one, whose passes are then in doubt.
    std::optional<Isolation> safer_isolation;
  };

  struct Guide {
    /// Whether this row's failure could be the one to report, which must be confirmed.
    std::function<bool(std::size_t row)> must_confirm;
    bool stop_at_failure = true;
    Enough enough;
  };

  Examiner(const BuiltProblem& built, const Program& solution, Isolation isolation);

  [[nodiscard]] std::size_t batch_size() const { return caller_.batch_size(); }
  /// Judges some of the first rows. Failures that need no confirming still get it, as do a few
  /// passes, while that takes a small share of the time.
  Findings examine(std::span<const Row> rows, const Guide& guide);
  CaseResult judge_fresh(const Row& row);

 private:
  /// Empty if the answer is right.
  std::string diagnose(const Row& row, std::string_view answer);
  /// Adds to `findings` what a fresh process makes of the row. True if it passed there.
  bool repeat_fresh(std::span<const Row> rows, std::size_t row, Findings& findings,
                    double& spent_seconds);

  Limits limits_;
  Caller caller_;
  Rules rules_;
  os::Stopwatch age_;
  double confirming_seconds_ = 0;
  double spot_check_seconds_ = 0;
};

}  // namespace judge
