#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "os/clock.hpp"

namespace judge::os {

/// Its second field is how many nanoseconds the thread that reads it has waited for a core.
inline constexpr const char* waits_file = "/proc/thread-self/schedstat";

struct Footprint {
  double peak_mb = 0;  ///< Most ever resident. Unlike ru_maxrss, none of it is the parent's.
  int threads = 0;
  std::uintmax_t unlinked_bytes = 0;  ///< Of the files that it holds open, but no folder shows.
};

/// All zero once the process has ended.
Footprint footprint_of(pid_t process);
/// Those of its main thread; none if the kernel does not say.
std::vector<pid_t> children_of(pid_t process);
/// Lets the peak start again from what is resident now.
void forget_peak(pid_t process);

/// The time that a process has to answer for: computing or asleep, but not waiting for a core.
/// So a busy machine does not change a verdict.
class TimeMeter {
 public:
  explicit TimeMeter(pid_t process);

  /// Call it every few milliseconds: sleep is found by sampling. `excused` says whether the
  /// process only waits for the judge.
  void sample(const std::function<bool()>& excused);
  [[nodiscard]] double charged_seconds() const { return computed_ + slept_; }
  /// Wall time, less any that the judge itself was suspended.
  [[nodiscard]] double watched_seconds() const { return watched_; }

 private:
  void add_sleep(double seconds);

  pid_t process_;
  Stopwatch age_;
  Stopwatch since_sample_;
  double first_cpu_;
  double computed_ = 0;
  double sampled_sleep_ = 0;
  double slept_ = 0;
  double watched_ = 0;
  std::optional<double> idle_before_sleep_;
};

}  // namespace judge::os
