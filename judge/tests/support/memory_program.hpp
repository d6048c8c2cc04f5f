// A program that runs in the test's own memory, so that the executor and the engine need no
// process.
#pragma once

#include "exec/session.hpp"

namespace judge::tests {

struct Call {
  List input;
  Isolation isolation;
  std::size_t earlier_calls;  ///< In its session.
  double patience;            ///< The seconds that the caller waits.

  [[nodiscard]] std::int64_t n() const { return input.front().get<std::int64_t>(); }
  [[nodiscard]] bool is_shared() const { return isolation != Isolation::new_process; }
};

/// The text of the answer; or `!KIND` for a fault of that kind, and `!time` for a time-out.
/// An answer may end in `@MILLISECONDS`, which the call is said to have taken.
using Behaviour = std::function<std::string(const Call&)>;

class MemoryProgram : public Runnable {
 public:
  explicit MemoryProgram(Behaviour behaviour, std::string id = "program")
      : behaviour_(std::move(behaviour)), id_(std::move(id)) {}

  [[nodiscard]] std::string id() const override { return id_; }
  [[nodiscard]] std::unique_ptr<Session> start(Isolation isolation,
                                               const Limits& limits) const override;
  [[nodiscard]] Execution execution_of(const Exchange& exchange,
                                       const Limits& limits) const override;

 private:
  Behaviour behaviour_;
  std::string id_;
};

inline RunnablePointer in_memory(Behaviour behaviour, std::string id = "program") {
  return std::make_shared<MemoryProgram>(std::move(behaviour), std::move(id));
}

/// Answers with its input.
inline std::string echo(const Call& call) { return std::to_string(call.n()); }

}  // namespace judge::tests
