#include "exec/caller.hpp"

#include <algorithm>

#include "exec/post_mortem.hpp"
#include "os/clock.hpp"

namespace judge {
namespace {

constexpr double shared_patience = 0.5;
constexpr double batch_seconds = 0.05;
constexpr std::size_t largest_batch = 2048;

}  // namespace

Isolation stricter(Isolation isolation) {
  return isolation == Isolation::restore ? Isolation::reload : Isolation::new_process;
}

Caller::Caller(const Program& program, const Limits& limits, Isolation isolation)
    : program_(program), limits_(limits), isolation_(isolation) {}

Execution Caller::call_fresh(std::string_view input) const {
  // For what the call's own time leaves out: the file's top level, the runtime's compiler threads,
  // and reading the input.
  const double allowance = 1 + (static_cast<double>(input.size()) / 4e6);
  Session session(program_, Isolation::new_process, limits_);
  return execution_of(session.ask(std::string(input) + '\n', 1, limits_.seconds + allowance),
                      program_, limits_);
}

std::size_t Caller::ask(std::string_view requests, std::size_t count, const Enough& enough) {
  if (!session_) session_ = std::make_unique<Session>(program_, isolation_, limits_);
  last_ = session_->ask(requests, count, shared_patience, enough);
  const auto within_limits = [&](const Reply& reply) {
    return reply.time_ms <= limits_.seconds * 1000 && reply.memory_mb <= limits_.memory_mb;
  };
  auto sound = static_cast<std::size_t>(std::ranges::find_if_not(last_.replies, within_limits) -
                                        last_.replies.begin());
  // These cannot be pinned to one call.
  if (last_.cannot_reset() || last_.left_files || last_.wait_status ||
      last_.ending == Ending::out_of_memory || last_.ending == Ending::too_much_output) {
    sound = 0;
  }
  if (last_.cannot_reset()) isolation_ = stricter(isolation_);
  if (last_.left_files) isolation_ = Isolation::new_process;
  if (sound < count || last_.ending != Ending::returned) session_.reset();
  return sound;
}

std::optional<Execution> Caller::call_shared(std::string_view input) {
  constexpr double most_growth_mb = 32;
  if (!shares()) return std::nullopt;
  if (session_) session_->forget_peak();
  const bool first = !session_;
  if (ask(std::string(input) + '\n', 1, {}) == 0 || last_.ending != Ending::returned) {
    // After one slow case more will follow, and each would be run twice.
    slow_ = last_.ending == Ending::out_of_time;
    return std::nullopt;
  }
  if (first) first_peak_mb_ = last_.peak_mb;
  // Memory that this call left behind would count against the next.
  if (last_.peak_mb > first_peak_mb_ + most_growth_mb) session_.reset();
  return execution_of(last_, program_, limits_);
}

std::size_t Caller::batch_size() const { return shares() && suspects_ == 0 ? batch_size_ : 1; }

Execution Caller::call_alone(std::string_view input) {
  auto execution = call_fresh(input);
  slow_ = execution.time_ms > 1000 * shared_patience / 2;
  return execution;
}

Batch Caller::call_batch(std::span<const std::string_view> inputs, const Enough& enough) {
  constexpr std::size_t most_bytes = 1 << 20;
  if (!shares()) return {.fresh = call_alone(inputs.front())};
  std::string requests;
  std::size_t count = 0;
  for (const auto most = std::min(inputs.size(), batch_size());
       count < most && requests.size() < most_bytes; ++count) {
    requests.append(inputs[count]) += '\n';
  }
  const os::Stopwatch asking;
  const auto sound = ask(requests, count, enough);
  Batch batch;
  batch.answers.reserve(sound);
  for (const auto& reply : std::span(last_.replies).first(sound))
    batch.answers.push_back(reply.answer);

  if (sound == count) {
    suspects_ -= std::min(suspects_, count);
    const bool small = asking.seconds() < batch_seconds && last_.received.size() < most_bytes;
    batch_size_ = std::clamp<std::size_t>(small ? 2 * count : count / 2, small ? batch_size_ : 1,
                                          largest_batch);
  } else if (count > 1) {
    suspects_ = count - sound;
    batch_size_ = 1;
  } else if (!last_.cannot_reset()) {
    suspects_ = 0;
    batch.fresh = call_alone(inputs.front());
    const bool sound_alone = !breach_of(*batch.fresh, limits_);
    const bool short_of_memory =
        last_.ending == Ending::out_of_memory || (last_.fault && last_.fault->kind == "memory");
    batch.disagreed = sound_alone && last_.ending == Ending::crashed && !short_of_memory;
    if (batch.disagreed || (sound_alone && short_of_memory)) isolation_ = stricter(isolation_);
  }
  return batch;
}

void Caller::call_each(std::span<const std::string_view> inputs,
                       const std::function<void(std::size_t, const Execution&)>& take) {
  Execution returned{.ending = Ending::returned};
  for (std::size_t done = 0; done < inputs.size();) {
    const auto batch = call_batch(inputs.subspan(done));
    for (const auto answer : batch.answers) {
      returned.answer = answer;
      take(done++, returned);
    }
    if (batch.fresh) take(done++, *batch.fresh);
  }
}

}  // namespace judge
