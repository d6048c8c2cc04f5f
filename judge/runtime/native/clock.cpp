// The time of a call. docs/architecture.md has the method.
#include <algorithm>
#include <charconv>
#include <ctime>

#include "calls.hpp"
#include "runner.hpp"

namespace judge::runner {
namespace {

bool discounts_waits = false;
std::int64_t own_start_ns = 0;

/// How long this thread has waited for a core so far; 0 if the kernel does not say.
std::int64_t waited_ns() {
  std::array<char, 80> buffer{};
  std::string_view fields = read_start_of("/proc/thread-self/schedstat", buffer);
  fields.remove_prefix(fields.find(' ') + 1);
  std::int64_t waited = 0;
  std::from_chars(fields.begin(), fields.end(), waited);
  return waited;
}

/// A clock that stands still during those waits. One may fall between the two readings.
std::int64_t own_clock_ns() {
  while (true) {
    const auto waited = waited_ns();
    const auto now = now_ns();
    if (waited_ns() == waited) return now - waited;
  }
}

}  // namespace

std::int64_t now_ns() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (time.tv_sec * 1'000'000'000) + time.tv_nsec;
}

void discount_waits() { discounts_waits = true; }

extern "C" void judge_start_clock() {
  if (discounts_waits) own_start_ns = own_clock_ns();
  channel->started_ns = now_ns();
}

extern "C" void judge_stop_clock() {
  channel->stopped_ns = now_ns();
  channel->call_ns = channel->stopped_ns - channel->started_ns;
  if (discounts_waits) channel->call_ns = std::min(channel->call_ns, own_clock_ns() - own_start_ns);
}

}  // namespace judge::runner
