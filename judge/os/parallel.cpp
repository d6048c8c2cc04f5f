#include "os/parallel.hpp"

#include <sched.h>

#include <exception>
#include <thread>
#include <vector>

namespace judge::os {

int available_cores() {
  cpu_set_t cores{};
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void run_workers(std::size_t count,
                 const std::function<void(const std::atomic<bool>& abandoned)>& work) {
  std::atomic<bool> abandoned{false};
  std::exception_ptr first_failure;
  const auto guarded = [&] {
    try {
      work(abandoned);
    } catch (...) {
      if (!abandoned.exchange(true)) first_failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> others;
    for (std::size_t i = 1; i < count; ++i) others.emplace_back(guarded);
    guarded();
  }
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace judge::os
