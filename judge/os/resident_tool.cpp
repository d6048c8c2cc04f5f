#include "os/resident_tool.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <array>
#include <condition_variable>
#include <future>
#include <mutex>
#include <utility>

#include "os/interrupt.hpp"
#include "os/meter.hpp"

namespace judge::os {
namespace {

void sleep_until_stopped(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait(lock, stop, [] { return false; });
}

}  // namespace

ResidentTool::ResidentTool(const Words& arguments, const Path& parent_of_folder)
    : folder_(parent_of_folder) {
  const Launch launch{.arguments = arguments,
                      .environment = tool_environment(folder()),
                      .folder = folder(),
                      .descriptors = {prints_.writer.get(), prints_.writer.get(),
                                      requests_.reader.get(), replies_.writer.get()},
                      .resource_limits = {{RLIMIT_CORE, 0}}};
  std::packaged_task<std::unique_ptr<Process>()> start(
      [&] { return std::make_unique<Process>(launch); });
  auto started = start.get_future();
  parent_ = std::jthread([start = std::move(start)](const std::stop_token& stop) mutable {
    start();
    sleep_until_stopped(stop);
  });
  process_ = started.get();
  // The reading end of the requests stays open, so that a write to a dead tool raises no signal.
  replies_.writer.reset();
  prints_.writer.reset();
  for (const auto* own_end : {&requests_.writer, &replies_.reader, &prints_.reader})
    set_nonblocking(*own_end);
}

double ResidentTool::peak_mb() const { return footprint_of(process_->id()).peak_mb; }

void ResidentTool::ask(const Words& request) {
  for (const auto& word : request) unsent_.append(word) += '\0';
  unsent_ += '\0';
  since_request_.emplace();
  send();
}

void ResidentTool::send() {
  const auto sent = write(requests_.writer.get(), unsent_.data(), unsent_.size());
  if (sent > 0) unsent_.erase(0, sent);
}

Completed ResidentTool::await(double most_seconds, const std::function<void()>& on_wait) {
  const auto waiting = since_request_.value_or(Stopwatch());
  std::string reply;
  for (bool is_over = false; reply.empty() && !is_over;) {
    throw_if_interrupted();
    if (on_wait) on_wait();
    send();
    std::array<pollfd, 2> ends{
        {{replies_.reader.get(), POLLIN, 0}, {prints_.reader.get(), POLLIN, 0}}};
    poll(ends.data(), ends.size(), replies_.reader ? 20 : 1);
    is_over = has_ended() || waiting.seconds() > most_seconds;
    drain(replies_.reader, [&](std::string_view piece) { reply += piece; });
    collect_text(prints_.reader, printed_);
  }
  since_request_.reset();
  Completed completed{.succeeded = reply == "0", .text = std::exchange(printed_, "")};
  if (reply != "0" && reply != "1") completed.killed = WIFSIGNALED(process_->stop());
  return completed;
}

}  // namespace judge::os
