// How the judge talks to a program, whether in a guarded process or in a test's memory.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "exec/reply.hpp"
#include "model/isolation.hpp"
#include "model/verdict.hpp"
#include "text/message.hpp"

namespace judge {

/// What came of some requests. Unless every one was answered, the session is over.
struct Exchange {
  std::vector<char> received;  ///< The replies point into this.
  std::vector<Reply> replies;
  Ending ending = Ending::returned;
  std::optional<Fault> fault;
  std::optional<int> wait_status;  ///< If it died without a word.
  Message detail;                  ///< If the judge ended it.
  Message output;
  double peak_mb = 0;
  double charged_seconds = 0;  ///< Start-up included.
  bool left_files = false;

  [[nodiscard]] bool cannot_restore() const { return fault && fault->needs_isolation(); }
};

/// Says when the replies so far will do.
using Enough = std::function<bool()>;

/// The request for one input.
inline std::string as_line(std::string_view input) {
  std::string line;
  line.reserve(input.size() + 1);
  return std::move(line.append(input) += '\n');
}

/// One runner, from its start to its end.
class Session {
 public:
  virtual ~Session() = default;

  /// `requests` has `count` lines. `patience` is the seconds allowed between replies.
  virtual Exchange ask(std::string_view requests, std::size_t count, double patience,
                       const Enough& enough) = 0;
  /// So that the next exchange reports its own peak.
  virtual void forget_peak() = 0;
};

class Runnable {
 public:
  virtual ~Runnable() = default;

  /// Changes with anything that could change what it does.
  [[nodiscard]] virtual std::string id() const = 0;
  [[nodiscard]] virtual std::unique_ptr<Session> start(Isolation isolation,
                                                       const Limits& limits) const = 0;
  /// Says in plain words how an exchange of one request ended.
  [[nodiscard]] virtual Execution execution_of(const Exchange& exchange,
                                               const Limits& limits) const = 0;
};

using RunnablePointer = std::shared_ptr<const Runnable>;

}  // namespace judge
