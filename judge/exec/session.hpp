// One guarded runner process, and the watch kept over it.
#pragma once

#include <functional>
#include <optional>

#include "builds/program.hpp"
#include "exec/reply.hpp"
#include "model/verdict.hpp"
#include "os/process.hpp"

namespace judge {

/// What came of some requests. Unless every one was answered, the session is over.
struct Exchange {
  std::vector<char> received;  ///< The replies point into this.
  std::vector<Reply> replies;
  Ending ending = Ending::returned;
  std::optional<Fault> fault;
  std::optional<int> wait_status;  ///< If it died without a word.
  std::string detail;              ///< If the judge ended it.
  std::string output;
  double peak_mb = 0;
  double charged_seconds = 0;  ///< Start-up included.
  bool left_files = false;

  [[nodiscard]] bool cannot_reset() const { return fault && fault->kind == "state"; }
};

/// Says when the replies so far will do.
using Enough = std::function<bool()>;

class Session {
 public:
  Session(const Program& program, Isolation isolation, const Limits& limits);

  /// `requests` has `count` lines. `patience` is the seconds allowed between replies.
  Exchange ask(std::string_view requests, std::size_t count, double patience,
               const Enough& enough = {});
  /// So that the next exchange reports its own peak.
  void forget_peak() const;

 private:
  class Watch;

  const Program& program_;
  Limits limits_;
  os::Scratch scratch_;
  os::Pipe requests_;
  os::Pipe replies_;
  os::Pipe prints_;
  std::unique_ptr<os::Process> process_;
  bool started_ = false;
};

}  // namespace judge
