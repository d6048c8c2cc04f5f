#pragma once

#include <sys/types.h>

#include "os/clock.hpp"

namespace judge::os {

struct Footprint {
  double peak_mb = 0;  ///< Most ever resident. Unlike ru_maxrss, none of it is the parent's.
  int threads = 0;
};

/// All zero once the process has ended.
Footprint footprint_of(pid_t process);
/// Lets the peak start again from what is resident now.
void forget_peak(pid_t process);

/// The time that a process has to answer for: computing or asleep, but not waiting for a core.
/// So a busy machine does not change a verdict.
class TimeMeter {
 public:
  explicit TimeMeter(pid_t process);

  /// Call it every few milliseconds: sleep is found by sampling.
  void sample();
  [[nodiscard]] double charged_seconds() const { return charged_; }
  /// Wall time, less any that the judge itself was suspended.
  [[nodiscard]] double watched_seconds() const { return watched_; }

 private:
  pid_t process_;
  Stopwatch since_sample_;
  double last_cpu_;
  double charged_ = 0;
  double watched_ = 0;
};

}  // namespace judge::os
