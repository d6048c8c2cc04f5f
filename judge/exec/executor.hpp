// The one rule of trust. A shared process is believed when it passes an input. Anything else is
// settled by the plain build in a fresh process. A pass must also hold in each variation.
#pragma once

#include <map>
#include <set>

#include "exec/shared_process.hpp"
#include "exec/solution.hpp"
#include "os/clock.hpp"

namespace judge {

using IsRight = std::function<bool(std::string_view answer)>;

struct BatchPolicy {
  std::function<bool(std::size_t index, std::string_view answer)> is_right;
  /// Whether this input's failure could be the one to report. Others are confirmed while that takes
  /// a small share of the time.
  std::function<bool(std::size_t index)> must_confirm;
  bool stop_at_failure = true;
  Enough enough;
};

struct BatchOutcome {
  struct Failure {
    std::size_t index;
    Execution execution;
    bool confirmed;  ///< A fresh process gave it.
  };

  std::size_t judged = 0;  ///< The first so many inputs, which passed unless they are failures.
  std::vector<Failure> failures;
  /// Set if a fresh process contradicted a shared one, whose passes are then in doubt.
  std::optional<Isolation> safer_isolation;
  bool luck_varied = true;                ///< False if a variation had to be given up.
  std::set<std::size_t> unknown_lengths;  ///< Inputs whose answers may go on past what was read.
};

/// Inputs that the plain build passed and the checked build did not: one for each place in the
/// code.
struct Suspicions {
  static constexpr std::size_t most = 8;

  std::map<std::string, std::string> input_by_site;
  bool checks_ended = false;  ///< They stopped so many calls that the rest went without them.

  void add(const std::string& site, std::string_view input);
};

/// A call in a process of its own.
Execution call_fresh(const Runnable& program, std::string_view input, const Limits& limits);

/// Belongs to one thread. An input is the canonical text of a list of arguments.
class Executor {
 public:
  /// `isolation` is the quickest that batches may use.
  Executor(const Solution& solution, const Limits& limits,
           Isolation isolation = Isolation::restore);

  /// One input, with its time, memory and prints, and in every variation. If the call is not quick,
  /// `enough_seconds` is asked how long it is worth waiting for.
  Execution call(std::string_view input, const IsRight& is_right,
                 const std::function<double()>& enough_seconds = {});
  /// The plain build in a fresh process. It may be ended as late before the time limit, but only
  /// once the call itself has surely taken `seconds`.
  [[nodiscard]] Execution call_within(std::string_view input, double seconds) const;

  /// How many inputs the next batch should have.
  [[nodiscard]] std::size_t batch_size();
  /// Judges some of the first inputs. That may be none: then ask again.
  BatchOutcome call_batch(std::span<const std::string_view> inputs, const BatchPolicy& policy);
  /// For the plain build's answers, whatever they are. Time and memory may be left at 0.
  /// It stops after a time-out, and returns how many inputs were called.
  std::size_t call_each(std::span<const std::string_view> inputs,
                        const std::function<void(std::size_t, const Execution&)>& take);

  [[nodiscard]] const Solution& solution() const { return solution_; }
  [[nodiscard]] const Suspicions& suspicions() const { return suspicions_; }
  [[nodiscard]] Isolation isolation() const { return plain_.isolation(); }
  /// A sentence on why batches are slower than they could be; empty if they are not.
  [[nodiscard]] Message isolation_note() const;

 private:
  /// What a shared process said of an input, short of a pass.
  struct Doubt {
    SharedProcess* process = nullptr;
    Obstacle obstacle = Obstacle::crash;  ///< A wrong answer counts as much as a crash.
    std::string answer;
  };

  [[nodiscard]] bool passes(const Execution& execution, const IsRight& is_right) const;
  /// Those that must all pass each input of a batch.
  std::vector<SharedProcess*> batch_processes();
  /// Empty if the process's program gives an answer that `accepts` takes.
  std::optional<Execution> objection_of(SharedProcess& process, std::string_view input,
                                        const IsRight& accepts);
  Execution cross_check(std::string_view input, Execution plain, const IsRight& is_right,
                        std::size_t variations);
  /// The last variation pays all the cost of varying. If it passes with ease, that is small.
  bool control_passes(std::string_view input, const IsRight& is_right);
  void name_any_luck(std::string_view input, Execution& failed);
  std::vector<std::size_t> stops_of_checked_build(std::span<const std::string_view> inputs,
                                                  const BatchPolicy& policy);
  void look_for_hazard(std::string_view input, const IsRight& is_right);
  /// Adds the fresh processes' word on input `index` to the outcome.
  void settle(std::string_view input, std::size_t index, const Doubt& doubt,
              const BatchPolicy& policy, BatchOutcome& outcome);
  void settle_all(std::span<const std::string_view> inputs,
                  const std::map<std::size_t, Doubt>& doubts, const BatchPolicy& policy,
                  BatchOutcome& outcome);
  BatchOutcome judge_batch(std::span<const std::string_view> inputs, const BatchPolicy& policy);
  void spot_check(std::string_view input, const BatchPolicy& policy, BatchOutcome& outcome);

  Solution solution_;
  Limits limits_;
  SharedProcess plain_;
  SharedProcess measured_;  ///< The plain build too, in the isolation for stored cases.
  std::vector<SharedProcess> variations_;
  std::optional<SharedProcess> checked_;
  Suspicions suspicions_;
  std::size_t offered_to_checks_ = 0;
  double checking_ms_ = 0;
  int failed_checks_ = 0;
  bool varies_luck_ = true;  ///< Until a variation runs out of time or memory.
  os::Stopwatch age_;
  double confirming_seconds_ = 0;
  double spot_check_seconds_ = 0;
};

}  // namespace judge
