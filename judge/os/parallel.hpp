#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace judge::os {

/// The cores that this process may use.
int available_cores();

/// Runs `work` on `count` threads, the caller's among them, and waits for all. When one throws,
/// `abandoned` tells the others to stop, and the exception is thrown again here.
void run_workers(std::size_t count,
                 const std::function<void(const std::atomic<bool>& abandoned)>& work);

}  // namespace judge::os
