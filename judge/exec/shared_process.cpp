#include "exec/shared_process.hpp"

#include <algorithm>

#include "model/codes.hpp"
#include "os/clock.hpp"

namespace judge {
namespace {

constexpr double shared_patience = 0.5;
constexpr double batch_seconds = 0.05;
constexpr std::size_t largest_batch = 2048;

}  // namespace

SharedProcess::SharedProcess(RunnablePointer program, const Limits& limits, Isolation isolation)
    : program_(std::move(program)), limits_(limits), isolation_(isolation) {}

void SharedProcess::isolate_more_strictly(Message cause) {
  isolation_ = isolation_ == Isolation::restore ? Isolation::reload : Isolation::new_process;
  if (!cause.empty()) cause_of_isolation_ = std::move(cause);
  session_.reset();
}

void SharedProcess::note_call_time(double milliseconds) {
  slow_ = milliseconds > 1000 * shared_patience / 2;
}

std::size_t SharedProcess::exchange(std::string_view requests, std::size_t count,
                                    const Enough& enough) {
  if (!session_) session_ = program_->start(isolation_, limits_);
  last_ = session_->ask(requests, count,
                        std::min(shared_patience, limits_.seconds + limits_.start_seconds), enough);
  const auto within_limits = [&](const Reply& reply) {
    return reply.time_ms <= limits_.seconds * 1000 && reply.memory_mb <= limits_.memory_mb;
  };
  auto sound = static_cast<std::size_t>(std::ranges::find_if_not(last_.replies, within_limits) -
                                        last_.replies.begin());
  // These cannot be pinned to one call.
  if (last_.cannot_restore() || last_.left_files || last_.wait_status ||
      last_.ending == Ending::out_of_memory || last_.ending == Ending::too_much_output) {
    sound = 0;
  }
  if (last_.fault && last_.cannot_restore()) {
    isolate_more_strictly(
        message_for(last_.fault->code, last_.fault->arguments).value_or(Message()));
  }
  if (last_.left_files) {
    isolation_ = Isolation::new_process;
    cause_of_isolation_ = say("it leaves files behind.");
  }
  if (sound < count || last_.ending != Ending::returned) session_.reset();
  return sound;
}

std::optional<Execution> SharedProcess::measure(std::string_view input) {
  constexpr double most_growth_mb = 32;
  if (!shares()) return std::nullopt;
  if (session_) session_->forget_peak();
  const bool first = !session_;
  if (exchange(as_line(input), 1, {}) == 0 || last_.ending != Ending::returned) {
    // After one slow case more will follow, and each would be run twice.
    slow_ = last_.ending == Ending::out_of_time;
    return std::nullopt;
  }
  if (first) first_peak_mb_ = last_.peak_mb;
  // Memory that this call left behind would count against the next.
  if (last_.peak_mb > first_peak_mb_ + most_growth_mb) session_.reset();
  return program_->execution_of(last_, limits_);
}

std::size_t SharedProcess::batch_size() const {
  return shares() && suspects_ == 0 ? batch_size_ : 1;
}

Obstacle SharedProcess::last_obstacle() const {
  const auto fault = last_.fault.value_or(Fault{});
  if (fault.needs_isolation()) return Obstacle::none;
  if (last_.ending == Ending::out_of_memory || fault.lacks_memory()) return Obstacle::memory;
  return last_.ending == Ending::crashed && !fault.overflows_stack() ? Obstacle::crash
                                                                     : Obstacle::limits;
}

SharedAnswers SharedProcess::ask(std::span<const std::string_view> inputs, const Enough& enough) {
  constexpr std::size_t most_bytes = 1 << 20;
  if (!shares()) return {.obstacle = Obstacle::limits};
  std::string requests;
  std::size_t count = 0;
  for (const auto most = std::min(inputs.size(), batch_size());
       count < most && requests.size() < most_bytes; ++count) {
    requests.append(inputs[count]) += '\n';
  }
  const os::Stopwatch asking;
  const auto sound = exchange(requests, count, enough);
  SharedAnswers answers{std::span(last_.replies).first(sound)};
  if (sound == count) {
    suspects_ -= std::min(suspects_, count);
    const bool small = asking.seconds() < batch_seconds && last_.received.size() < most_bytes;
    batch_size_ = std::clamp<std::size_t>(small ? 2 * count : count / 2, small ? batch_size_ : 1,
                                          largest_batch);
  } else if (count > 1) {
    suspects_ = count - sound;
    batch_size_ = 1;
  } else {
    answers.obstacle = last_obstacle();
    if (answers.obstacle != Obstacle::none) suspects_ = 0;
  }
  return answers;
}

}  // namespace judge
