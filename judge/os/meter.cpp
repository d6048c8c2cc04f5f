#include "os/meter.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <set>
#include <vector>

#include "os/files.hpp"
#include "text/format.hpp"

namespace judge::os {
namespace {

long number_after(const std::string& text, std::string_view label) {
  const auto at = text.find(label);
  return at == std::string::npos ? 0 : std::strtol(&text[at + label.size()], nullptr, 10);
}

double cpu_seconds(pid_t process) {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) return 0;
  return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
}

/// One file of /proc for each thread.
std::vector<std::string> read_threads(pid_t process, const char* name) {
  std::vector<std::string> texts;
  std::error_code ended;
  for (std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", process), ended),
       end;
       thread != end; thread.increment(ended)) {
    texts.push_back(try_read(thread->path() / name).value_or(""));
  }
  return texts;
}

bool wants_a_core(pid_t process) {
  return std::ranges::any_of(read_threads(process, "stat"), [](const std::string& stat) {
    const auto name_end = stat.rfind(") ");
    return name_end != std::string::npos && stat[name_end + 2] == 'R';
  });
}

/// The longest that one of its threads has waited for a core so far.
double waited_seconds(pid_t process) {
  long longest_ns = 0;
  for (const auto& schedstat : read_threads(process, "schedstat"))
    longest_ns = std::max(longest_ns, number_after(schedstat, " "));
  return static_cast<double>(longest_ns) / 1e9;
}

std::uintmax_t unlinked_bytes(pid_t process) {
  std::set<ino_t> seen;
  std::uintmax_t bytes = 0;
  std::error_code ended;
  for (std::filesystem::directory_iterator open(fmt::format("/proc/{}/fd", process), ended), end;
       open != end; open.increment(ended)) {
    struct stat file{};
    if (stat(open->path().c_str(), &file) == 0 && file.st_nlink == 0 &&
        seen.insert(file.st_ino).second)
      bytes += file.st_size;
  }
  return bytes;
}

}  // namespace

Footprint footprint_of(pid_t process) {
  const auto status = try_read(fmt::format("/proc/{}/status", process)).value_or("");
  return {.peak_mb = static_cast<double>(number_after(status, "\nVmHWM:")) / 1024,
          .threads = static_cast<int>(number_after(status, "\nThreads:")),
          .unlinked_bytes = unlinked_bytes(process)};
}

std::vector<pid_t> children_of(pid_t process) {
  std::vector<pid_t> children;
  for (const auto& id :
       words(try_read(fmt::format("/proc/{0}/task/{0}/children", process)).value_or("")))
    children.push_back(std::stoi(id));
  return children;
}

void forget_peak(pid_t process) {
  const Descriptor control(
      open(fmt::format("/proc/{}/clear_refs", process).c_str(), O_WRONLY | O_CLOEXEC));
  // If this is refused, the peak is only too high, and a fresh process has the last word.
  [[maybe_unused]] const auto written = write(control.get(), "5", 1);
}

TimeMeter::TimeMeter(pid_t process) : process_(process), first_cpu_(cpu_seconds(process)) {}

void TimeMeter::sample(const std::function<bool()>& excused) {
  constexpr double longest_gap = 0.1;
  const double watched = std::min(std::exchange(since_sample_, {}).seconds(), longest_gap);
  // Threads that compute side by side count once.
  const double total = std::min(age_.seconds(), cpu_seconds(process_) - first_cpu_);
  const double computed = std::max(0.0, total - computed_);
  computed_ += computed;
  watched_ += watched;
  // The excuse is cheap to ask for, and may also arise while the threads are read.
  if (computed < 0.9 * watched && !excused() && !wants_a_core(process_) && !excused())
    add_sleep(watched - computed);
}

void TimeMeter::add_sleep(double seconds) {
  // On a busy core the judge gets to look just when the process sleeps, so samples find too much.
  // There cannot be more sleep than time spent neither computing nor waiting.
  const double idle = watched_ - computed_ - waited_seconds(process_);
  if (!idle_before_sleep_) idle_before_sleep_ = idle - seconds;
  sampled_sleep_ += seconds;
  slept_ = std::clamp(idle - *idle_before_sleep_, slept_, sampled_sleep_);
}

}  // namespace judge::os
