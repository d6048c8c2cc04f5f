// Judges one file on the stored cases, once or on every save.
#pragma once

#include "engine/choices.hpp"
#include "model/results.hpp"

namespace judge {

struct RunRequest {
  std::string file;
  Settings settings;
  CaseChoice cases;
  bool keep_going = false;  ///< After a time-out too.
  bool study_crash = true;  ///< By running the smallest crash again, under the sanitizers.
};

/// Hears of a run's steps, in this order and one at a time.
class RunListener {
 public:
  virtual ~RunListener() = default;

  virtual void on_start(const Problem& problem, const std::vector<Case>& cases) = 0;
  virtual void on_case(std::size_t position, const CaseResult& result) = 0;
  /// Before any crash is studied, which takes another build.
  virtual void on_verdict(const RunResult& run) = 0;
  virtual void on_end(const RunResult& run) = 0;
};

struct WatchListener {
  std::function<void()> on_round;
  std::function<void(const Message&)> on_error;
  std::function<void(const Path& file)> on_waiting;
};

Verdict run(const Problem& problem, const RunRequest& request, RunListener& listener);
/// A save cancels the run in progress, and last time's failures go first. Ends only by throwing.
[[noreturn]] void watch(const Problem& problem, const RunRequest& request, RunListener& listener,
                        const WatchListener& rounds);

}  // namespace judge
