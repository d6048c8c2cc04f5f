#include "os/watcher.hpp"

#include <thread>

#include "os/files.hpp"
#include "os/interrupt.hpp"

namespace judge::os {
namespace {

void pause_between_looks() { std::this_thread::sleep_for(std::chrono::milliseconds(25)); }

}  // namespace

Watcher::Watcher(std::function<std::vector<Path>()> list_files)
    : list_files_(std::move(list_files)), seen_(look()) {}

Watcher::Stamps Watcher::look() const {
  Stamps stamps;
  for (const auto& files : {list_files_(), included_}) {
    for (const auto& file : files) stamps[file] = stamp_of(file);
  }
  return stamps;
}

void Watcher::include(const std::vector<Path>& files) {
  for (const auto& file : files) {
    if (seen_.emplace(file, stamp_of(file)).second) included_.push_back(file);
  }
}

bool Watcher::run_until_change(const std::function<void()>& work) {
  bool finished = true;
  std::exception_ptr failure;
  {
    const std::jthread lookout([this](const std::stop_token& stop) {
      while (!stop.stop_requested() && look() == seen_) pause_between_looks();
      if (!stop.stop_requested()) set_cancelled(true);
    });
    try {
      work();
    } catch (const Interrupted&) {
      finished = false;
    } catch (...) {
      failure = std::current_exception();
    }
  }
  set_cancelled(false);
  throw_if_interrupted();
  if (failure) std::rethrow_exception(failure);
  return finished;
}

void Watcher::wait_for_change() {
  for (auto last = seen_;; pause_between_looks()) {
    throw_if_interrupted();
    const auto now = look();
    if (now == last && now != seen_) break;
    last = now;
  }
  seen_ = look();
}

}  // namespace judge::os
