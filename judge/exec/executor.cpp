#include "exec/executor.hpp"

#include <algorithm>
#include <cmath>

#include "text/message.hpp"

namespace judge {
namespace {

constexpr double confirming_share = 0.25;
constexpr double free_confirming_seconds = 3;
constexpr double spot_check_share = 0.01;
/// A call that takes longer gets fewer variations, and no checked run.
constexpr double slow_call_ms = 250;
constexpr int most_failed_checks = 32;
/// The checked build is slower than the plain one, so it gets the first inputs, which are the small
/// and the hard ones, and a spread of the rest.
constexpr std::size_t densely_checked = 4096;
constexpr double dense_checking_ms = 500;
constexpr std::size_t checked_one_in = 97;

bool has_outcome(const Execution& execution, const Limits& limits) {
  const auto breach = breach_of(execution, limits);
  return !breach || breach->verdict == Verdict::re;
}

}  // namespace

void Suspicions::add(const std::string& site, std::string_view input) {
  if (input_by_site.size() == most && !input_by_site.contains(site)) return;
  auto& kept = input_by_site[site];
  if (kept.empty() ||
      std::pair(input.size(), input) < std::pair(kept.size(), std::string_view(kept)))
    kept = input;
}

Execution call_fresh(const Runnable& program, std::string_view input, const Limits& limits) {
  // Reading the input is not the call's time either.
  const double allowance = limits.start_seconds + (static_cast<double>(input.size()) / 4e6);
  const auto session = program.start(Isolation::new_process, limits);
  return program.execution_of(session->ask(as_line(input), 1, limits.seconds + allowance, {}),
                              limits);
}

Executor::Executor(const Solution& solution, const Limits& limits, Isolation isolation)
    : solution_(solution),
      limits_(limits),
      plain_(solution.plain, limits, isolation),
      measured_(solution.plain, limits, solution.for_cases) {
  for (const auto& variation : solution.variations)
    variations_.emplace_back(variation, limits, isolation);
  if (solution.checked) checked_.emplace(solution.checked, limits, isolation);
}

Message Executor::isolation_note() const {
  const auto* slowest = &plain_;
  for (const auto& variation : variations_) {
    if (variation.isolation() > slowest->isolation()) slowest = &variation;
  }
  const auto& cause = slowest->cause_of_isolation();
  if (cause.empty()) return {};
  return slowest->isolation() == Isolation::reload
             ? say("Each call gets a new copy of the program, which is slower: {cause}", cause)
             : say("Each call starts a new process, which is slower: {cause}", cause);
}

bool Executor::passes(const Execution& execution, const IsRight& is_right) const {
  return !breach_of(execution, limits_) && is_right(execution.answer);
}

Execution Executor::call_within(std::string_view input, double seconds) const {
  auto limits = limits_;
  // Otherwise the time may be going to the file's top level, which does not count.
  if (*solution_.starts_in_time) limits.seconds = std::min(seconds, limits.seconds);
  return call_fresh(plain_.program(), input, limits);
}

Execution Executor::call(std::string_view input, const IsRight& is_right,
                         const std::function<double()>& enough_seconds) {
  const os::Stopwatch calling;
  auto execution = measured_.measure(input);
  if (!execution || !passes(*execution, is_right))
    execution = call_within(input, !execution && enough_seconds ? enough_seconds() : HUGE_VAL);
  if (execution->ending == Ending::returned && calling.seconds() < limits_.start_seconds)
    *solution_.starts_in_time = true;
  const auto variations =
      execution->time_ms < slow_call_ms ? variations_.size() : solution_.variations_in_batches;
  return cross_check(input, std::move(*execution), is_right, variations);
}

std::optional<Execution> Executor::objection_of(SharedProcess& process, std::string_view input,
                                                const IsRight& accepts) {
  SharedAnswers shared;
  while (shared.replies.empty() && shared.obstacle == Obstacle::none)
    shared = process.ask({&input, 1});
  if (!shared.replies.empty() && accepts(shared.replies.front().answer)) return std::nullopt;
  // These builds may be slower than the plain one.
  auto limits = limits_;
  limits.seconds *= 2;
  auto fresh = call_fresh(process.program(), input, limits);
  process.note_call_time(fresh.time_ms);
  if (!breach_of(fresh, limits) && accepts(fresh.answer)) return std::nullopt;
  return fresh;
}

Execution Executor::cross_check(std::string_view input, Execution plain, const IsRight& is_right,
                                std::size_t variations) {
  if (!passes(plain, is_right)) {
    name_any_luck(input, plain);
    if (plain.ending == Ending::out_of_memory && control_passes(input, is_right))
      plain.luck = solution_.luck;
    return plain;
  }
  for (std::size_t i = 0; i < std::min(variations, variations_.size()) && varies_luck_; ++i) {
    auto other = objection_of(variations_[i], input, is_right);
    if (!other) continue;
    // Varying may itself cost time or memory, which is not the solution's fault.
    varies_luck_ = has_outcome(*other, limits_) || control_passes(input, is_right);
    if (!varies_luck_) break;
    other->luck = solution_.luck;
    return std::move(*other);
  }
  plain.luck_varied = varies_luck_;
  if (plain.time_ms < slow_call_ms) look_for_hazard(input, is_right);
  return plain;
}

bool Executor::control_passes(std::string_view input, const IsRight& is_right) {
  if (variations_.empty()) return false;
  const Limits ease{limits_.seconds / 4, limits_.memory_mb / 2};
  const auto control = call_fresh(variations_.back().program(), input, ease);
  return !breach_of(control, ease) && is_right(control.answer);
}

void Executor::name_any_luck(std::string_view input, Execution& failed) {
  if (variations_.empty() || !varies_luck_ || !has_outcome(failed, limits_)) return;
  if (failed.ending == Ending::crashed) {
    // One try must do, since each crash costs a process.
    if (!breach_of(call_fresh(variations_.back().program(), input, limits_), limits_))
      failed.luck = solution_.luck;
    return;
  }
  const auto is_same = [&](std::string_view answer) { return answer == failed.answer; };
  const auto count = failed.time_ms < slow_call_ms ? variations_.size() : 1;
  for (std::size_t i = 0; i < count && failed.luck.empty(); ++i) {
    const auto other = objection_of(variations_[i], input, is_same);
    // An answer that differs between two plain runs has another cause.
    if (other && has_outcome(*other, limits_) &&
        passes(call_fresh(plain_.program(), input, limits_), is_same))
      failed.luck = solution_.luck;
  }
}

void Executor::look_for_hazard(std::string_view input, const IsRight& is_right) {
  if (!checked_ || suspicions_.checks_ended) return;
  const auto objection = objection_of(*checked_, input, is_right);
  if (!objection) return;
  if (has_outcome(*objection, limits_)) suspicions_.add(objection->site, input);
  suspicions_.checks_ended = ++failed_checks_ == most_failed_checks;
}

std::vector<SharedProcess*> Executor::batch_processes() {
  std::vector<SharedProcess*> processes{&plain_};
  const auto varied = std::min(solution_.variations_in_batches, variations_.size());
  for (std::size_t i = 0; i < varied && varies_luck_; ++i) processes.push_back(&variations_[i]);
  return processes;
}

std::vector<std::size_t> Executor::stops_of_checked_build(std::span<const std::string_view> inputs,
                                                          const BatchPolicy& policy) {
  if (!checked_ || suspicions_.checks_ended) return {};
  const bool dense = solution_.checks_every_input ||
                     (offered_to_checks_ < densely_checked && checking_ms_ < dense_checking_ms);
  std::vector<std::size_t> indexes;
  std::vector<std::string_view> chosen;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (++offered_to_checks_ % checked_one_in != 0 && !dense) continue;
    indexes.push_back(i);
    chosen.push_back(inputs[i]);
  }
  std::vector<std::size_t> stops;
  for (std::size_t done = 0;
       done < chosen.size() && std::ssize(stops) + failed_checks_ < most_failed_checks;) {
    const auto [replies, obstacle] = checked_->ask(std::span(chosen).subspan(done));
    for (const auto& reply : replies) {
      checking_ms_ += reply.time_ms;
      if (!policy.is_right(indexes[done], reply.answer)) stops.push_back(indexes[done]);
      ++done;
    }
    if (obstacle != Obstacle::none) stops.push_back(indexes[done++]);
  }
  return stops;
}

std::size_t Executor::batch_size() {
  std::size_t size = SIZE_MAX;
  for (const auto* process : batch_processes()) size = std::min(size, process->batch_size());
  return size;
}

void Executor::settle(std::string_view input, std::size_t index, const Doubt& doubt,
                      const BatchPolicy& policy, BatchOutcome& outcome) {
  const auto is_right = [&](std::string_view answer) { return policy.is_right(index, answer); };
  auto plain = call_fresh(plain_.program(), input, limits_);
  auto& doubter = *doubt.process;
  doubter.note_call_time(plain.time_ms);
  const bool fine_alone =
      doubt.obstacle != Obstacle::limits && passes(plain, is_right) &&
      (&doubter == &plain_ || passes(call_fresh(doubter.program(), input, limits_), is_right));
  if (fine_alone && doubt.obstacle == Obstacle::memory)
    doubter.isolate_more_strictly(say("it runs out of memory when calls share a process."));
  if (fine_alone && doubt.obstacle == Obstacle::crash) {
    doubter.isolate_more_strictly();
    outcome.safer_isolation = doubter.isolation();
  }
  auto settled = cross_check(input, std::move(plain), is_right, solution_.variations_in_batches);
  if (!settled.length_known) outcome.unknown_lengths.insert(index);
  if (!passes(settled, is_right)) outcome.failures.push_back({index, std::move(settled), true});
}

void Executor::settle_all(std::span<const std::string_view> inputs,
                          const std::map<std::size_t, Doubt>& doubts, const BatchPolicy& policy,
                          BatchOutcome& outcome) {
  for (const auto& [index, doubt] : doubts) {
    if (index >= outcome.judged) return;
    const bool affordable =
        confirming_seconds_ < free_confirming_seconds + (confirming_share * age_.seconds());
    if (doubt.process == &plain_ && !doubt.answer.empty() && !affordable &&
        !policy.must_confirm(index)) {
      outcome.failures.push_back(
          {index, {.ending = Ending::returned, .answer = doubt.answer}, false});
      continue;
    }
    const os::Stopwatch confirming;
    settle(inputs[index], index, doubt, policy, outcome);
    confirming_seconds_ += confirming.seconds();
    if (outcome.safer_isolation || (policy.enough && policy.enough())) outcome.judged = index + 1;
  }
}

void Executor::spot_check(std::string_view input, const BatchPolicy& policy,
                          BatchOutcome& outcome) {
  const os::Stopwatch checking;
  const auto index = outcome.judged - 1;
  auto fresh = call_fresh(plain_.program(), input, limits_);
  if (!passes(fresh, [&](std::string_view answer) { return policy.is_right(index, answer); })) {
    outcome.failures.push_back({index, std::move(fresh), true});
    plain_.isolate_more_strictly();
    outcome.safer_isolation = plain_.isolation();
  }
  spot_check_seconds_ += checking.seconds();
}

BatchOutcome Executor::call_batch(std::span<const std::string_view> inputs,
                                  const BatchPolicy& policy) {
  auto outcome = judge_batch(inputs, policy);
  outcome.luck_varied = varies_luck_;
  return outcome;
}

BatchOutcome Executor::judge_batch(std::span<const std::string_view> inputs,
                                   const BatchPolicy& policy) {
  BatchOutcome outcome;
  inputs = inputs.first(std::min(inputs.size(), batch_size()));
  std::map<std::size_t, Doubt> doubts;
  for (auto* process : batch_processes()) {
    const auto [replies, obstacle] = process->ask(inputs, policy.enough);
    if (obstacle != Obstacle::none) {
      settle(inputs.front(), outcome.judged++, {process, obstacle}, policy, outcome);
      return outcome;
    }
    inputs = inputs.first(replies.size());
    if (inputs.empty()) return outcome;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (!replies[i].length_known) outcome.unknown_lengths.insert(i);
      if (policy.is_right(i, replies[i].answer)) continue;
      doubts.try_emplace(i, Doubt{process, Obstacle::crash, std::string(replies[i].answer)});
      if (policy.stop_at_failure) inputs = inputs.first(i + 1);
    }
  }
  if (doubts.empty()) {
    for (const auto index : stops_of_checked_build(inputs, policy))
      doubts[index] = {&plain_, Obstacle::limits};
  }
  outcome.judged = inputs.size();
  settle_all(inputs, doubts, policy, outcome);
  // The last call of a batch has had the most state to inherit.
  if (doubts.empty() && outcome.judged > 1 &&
      spot_check_seconds_ < spot_check_share * age_.seconds())
    spot_check(inputs.back(), policy, outcome);
  return outcome;
}

std::size_t Executor::call_each(std::span<const std::string_view> inputs,
                                const std::function<void(std::size_t, const Execution&)>& take) {
  Execution returned{.ending = Ending::returned};
  for (std::size_t done = 0; done < inputs.size();) {
    const auto [replies, obstacle] = plain_.ask(inputs.subspan(done));
    for (const auto& reply : replies) {
      returned.answer = reply.answer;
      take(done++, returned);
    }
    if (obstacle == Obstacle::none) continue;
    const auto fresh = call_fresh(plain_.program(), inputs[done], limits_);
    plain_.note_call_time(fresh.time_ms);
    if (obstacle != Obstacle::limits && !breach_of(fresh, limits_)) plain_.isolate_more_strictly();
    take(done++, fresh);
    if (fresh.ending == Ending::out_of_time) return done;
  }
  return inputs.size();
}

}  // namespace judge
