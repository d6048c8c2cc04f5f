#include "os/meter.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include "os/files.hpp"

namespace judge::os {
namespace {

long status_field(const std::string& status, std::string_view label) {
  const auto at = status.find(label);
  return at == std::string::npos ? 0 : std::strtol(&status[at + label.size()], nullptr, 10);
}

double cpu_seconds(pid_t process) {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) return 0;
  return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
}

bool wants_a_core(pid_t process) {
  std::error_code ended;
  for (std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", process), ended),
       end;
       thread != end; thread.increment(ended)) {
    const auto stat = try_read(thread->path() / "stat").value_or("");
    const auto name_end = stat.rfind(") ");
    if (name_end != std::string::npos && stat[name_end + 2] == 'R') return true;
  }
  return false;
}

}  // namespace

Footprint footprint_of(pid_t process) {
  const auto status = try_read(fmt::format("/proc/{}/status", process)).value_or("");
  return {.peak_mb = static_cast<double>(status_field(status, "\nVmHWM:")) / 1024,
          .threads = static_cast<int>(status_field(status, "\nThreads:"))};
}

void forget_peak(pid_t process) {
  const Descriptor control(
      open(fmt::format("/proc/{}/clear_refs", process).c_str(), O_WRONLY | O_CLOEXEC));
  // If this is refused, the peak is only too high, and a fresh process has the last word.
  [[maybe_unused]] const auto written = write(control.get(), "5", 1);
}

TimeMeter::TimeMeter(pid_t process) : process_(process), last_cpu_(cpu_seconds(process)) {}

void TimeMeter::sample() {
  constexpr double longest_gap = 0.1;
  const double wall = std::exchange(since_sample_, {}).seconds();
  const double cpu = std::max(last_cpu_, cpu_seconds(process_));
  const double computed = std::min(wall, cpu - std::exchange(last_cpu_, cpu));
  const double watched = std::min(wall, longest_gap);
  const bool asleep = computed < 0.9 * watched && !wants_a_core(process_);
  charged_ += asleep ? watched : computed;
  watched_ += watched;
}

}  // namespace judge::os
