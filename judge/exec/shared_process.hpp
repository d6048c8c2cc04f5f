// Many calls in one process, each with fresh state. It reports; `Executor` decides what to believe.
#pragma once

#include <span>

#include "exec/session.hpp"

namespace judge {

/// Why a shared process has no answer to the next input.
enum class Obstacle : std::uint8_t {
  none,    ///< Ask again.
  limits,  ///< It is slow, deep or otherwise unfit for sharing.
  memory,
  crash,
};

/// For the first inputs of a batch. Each came from a call that kept within all limits.
struct SharedAnswers {
  std::span<const Reply> replies;  ///< Valid until the next batch.
  Obstacle obstacle = Obstacle::none;
};

/// Belongs to one thread. An input is the canonical text of a list of arguments.
class SharedProcess {
 public:
  SharedProcess(RunnablePointer program, const Limits& limits, Isolation isolation);

  /// How many inputs the next batch should have.
  [[nodiscard]] std::size_t batch_size() const;
  /// There is an obstacle only where there is no reply.
  SharedAnswers ask(std::span<const std::string_view> inputs, const Enough& enough = {});
  /// One call, with its time, memory and prints. Empty if there is an obstacle.
  std::optional<Execution> measure(std::string_view input);

  /// Calls that take long are not worth sharing.
  void note_call_time(double milliseconds);
  /// Without a cause, the caller must tell the user.
  void isolate_more_strictly(Message cause = {});

  [[nodiscard]] const Runnable& program() const { return *program_; }
  [[nodiscard]] Isolation isolation() const { return isolation_; }
  /// Why it is stricter than it was at first; empty after a disagreement with a fresh process.
  [[nodiscard]] const Message& cause_of_isolation() const { return cause_of_isolation_; }

 private:
  /// How many of the replies in `last_` stand. Ends the session unless all were given and do.
  std::size_t exchange(std::string_view requests, std::size_t count, const Enough& enough);
  [[nodiscard]] Obstacle last_obstacle() const;
  [[nodiscard]] bool shares() const { return isolation_ != Isolation::new_process && !slow_; }

  RunnablePointer program_;
  Limits limits_;
  Isolation isolation_;
  Message cause_of_isolation_;
  std::unique_ptr<Session> session_;
  Exchange last_;
  double first_peak_mb_ = 0;
  std::size_t batch_size_ = 1;
  std::size_t suspects_ = 0;  ///< Inputs to send one at a time, since one of them made trouble.
  bool slow_ = false;
};

}  // namespace judge
