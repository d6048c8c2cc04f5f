// The time of a call. docs/architecture.md has the method.
#include <algorithm>
#include <ctime>

#include "calls.hpp"
#include "runner.hpp"
#include "system.hpp"

namespace judge::runner {
namespace {

constexpr std::int64_t too_short_to_have_waited_ns = 50'000;

bool discounts_waits = false;
std::int64_t own_start_ns = 0;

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
  channel->in_call = true;
  channel->started_ns = now_ns();
}

extern "C" void judge_stop_clock() {
  channel->stopped_ns = now_ns();
  channel->in_call = false;
  channel->call_ns = channel->stopped_ns - channel->started_ns;
  if (discounts_waits && channel->call_ns > too_short_to_have_waited_ns)
    channel->call_ns = std::min(channel->call_ns, own_clock_ns() - own_start_ns);
}

}  // namespace judge::runner
