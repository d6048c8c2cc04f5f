#include "engine/sweep/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <mutex>

#include "builds/hash.hpp"
#include "engine/core/grading.hpp"
#include "os/interrupt.hpp"
#include "os/parallel.hpp"

namespace judge {
namespace {

Message disagreement_note() {
  return say(
      "A call behaved differently in a fresh process, so the check began again with stricter "
      "isolation. Look for undefined behaviour or chance in the solution.");
}

std::string progress_key(const BuiltProblem& built, const Solution& solution,
                         const InputSource& source) {
  const auto limits = built.limits_for(solution.debug);
  Words parts{
      "progress",
      built.id(),
      source.id(),
      solution.plain->id(),
      solution.checked ? solution.checked->id() : "",
      fmt::format("{} {} {}", limits.seconds, limits.memory_mb, solution.checks_every_input)};
  for (const auto& variation : solution.variations) parts.push_back(variation->id());
  return hash_of_parts(parts);
}

struct Failed {
  std::uint32_t position;
  std::string kind;
  std::optional<CaseResult> confirmed;
};

struct Judged {
  std::size_t count = 0;  ///< The first so many trials.
  std::vector<Failed> failures;
  std::map<std::size_t, Evidence> graded;  ///< By index: those that were graded, and did not fail.
  bool luck_varied = true;
  std::set<std::size_t> unknown_lengths;
  std::optional<Isolation> safer_isolation;
};

Evidence evidence_of(const Trial& trial) {
  Evidence evidence;
  if (const auto gap = Answer::gap_in(trial.row.expected))
    evidence.add(*gap, Answer::from_line(trial.row.expected).why);
  return evidence;
}

bool is_left_out(const Trial& trial) {
  const auto gap = Answer::gap_in(trial.row.expected);
  return gap && leaves_out(*gap);
}

class Sweep {
 public:
  Sweep(const BuiltProblem& built, const Solution& solution, InputSource& source,
        const SweepPlan& plan, std::vector<Settled> settled = {})
      : built_(built),
        solution_(solution),
        source_(source),
        plan_(plan),
        settled_(std::move(settled)),
        key_(progress_key(built, solution, source)) {
    auto earlier =
        plan_.budget.restart || !plan_.remembers ? Progress{} : Progress::load(built_.cache, key_);
    order_ = source_.begin(earlier);
    size_ = order_.empty() ? 0 : std::ranges::max(order_) + 1;
    forget_all(Isolation::restore);
    try {
      resume(std::move(earlier));
    } catch (const Interrupted&) {
      keeps_earlier_ = true;
    }
  }

  /// Judges inputs until none is left, or `is_over`. Progress is shown on top of `elsewhere`.
  void take_turn(const Enough& is_over, const VerifyStatus& elsewhere = {}) {
    if (keeps_earlier_) return;
    elsewhere_ = elsewhere;
    try {
      do {
        next_ = 0;
        os::run_workers(std::min(built_.jobs(), size_),
                        [&](const auto& abandoned) { work(is_over, abandoned); });
      } while (begin_again_if_in_doubt() && !is_over());
    } catch (const Interrupted&) {
      begin_again_if_in_doubt();
    }
  }

  [[nodiscard]] bool has_failure() const { return smallest_ < size_; }
  [[nodiscard]] std::size_t checked_now() const { return checked_now_; }

  [[nodiscard]] VerifyStatus status() const {
    const auto open =
        std::string_view(progress_.marks).substr(0, plan_.count_all ? size_ : smallest_.load());
    return {.checked = progress_.checked(),
            .failed = progress_.failed(),
            .remaining = static_cast<std::size_t>(std::ranges::count(open, Progress::unchecked)),
            .checked_now = checked_now_,
            .seconds = plan_.running.seconds()};
  }

  SweepResult finish() {
    const auto reached = status();
    if (!save() && reached.remaining > 0)
      notes_.push_back(say("The cache cannot be written, so the next call will begin again."));
    if (!isolation_note_.empty()) notes_.push_back(isolation_note_);
    return {std::move(progress_), reached, std::move(failure_), std::move(notes_)};
  }

 private:
  bool save() {
    if (!plan_.remembers || keeps_earlier_) return true;
    progress_.memo = source_.memo();
    return progress_.save(built_.cache, key_);
  }

  void take_settled() {
    for (const auto& [position, failure, result] : settled_) {
      if (progress_.marks[position] == Progress::unchecked)
        progress_.marks[position] = Progress::passed;
      if (failure.empty()) continue;
      progress_.mark_failure(position, failure, true);
      record({position, failure, result});
    }
  }

  void forget_all(Isolation isolation) {
    progress_ = {.isolation = isolation, .marks = std::string(size_, Progress::unchecked)};
    smallest_ = size_;
    checked_now_ = longest_text_ = 0;
    take_settled();
  }

  void resume(Progress earlier) {
    if (earlier.marks.empty()) return;
    std::optional<CaseResult> again;
    const auto position = static_cast<std::uint32_t>(earlier.smallest.value_or(size_));
    if (earlier.smallest) {
      Grader grader(built_, solution_);
      const auto read = source_.reader();
      for (const auto& trial : read({&position, 1})) {
        if (!is_left_out(trial)) again = grader.judge(source_.case_of(trial));
      }
      // A failure that does not repeat casts doubt on all that was counted with it.
      if (!again || !is_failure(again->verdict)) return;
    }
    progress_ = std::move(earlier);
    if (progress_.isolation != Isolation::restore) notes_ = {disagreement_note()};
    progress_.marks.resize(size_, Progress::unchecked);
    failure_ = std::move(again);
    smallest_ = position;
    take_settled();
  }

  bool begin_again_if_in_doubt() {
    if (!safer_isolation_) return false;
    const auto failure = std::exchange(failure_, std::nullopt);
    const auto position = static_cast<std::uint32_t>(smallest_);
    forget_all(*safer_isolation_);
    if (failure) record({position, failure->kind(), failure});
    safer_isolation_.reset();
    in_doubt_ = false;
    notes_ = {disagreement_note()};
    return true;
  }

  [[nodiscard]] bool matters(std::size_t position) const {
    return plan_.count_all || position < smallest_;
  }

  void work(const Enough& is_over, const std::atomic<bool>& abandoned) {
    Grader grader(built_, solution_, progress_.isolation);
    const auto read = source_.reader();
    const Enough enough = [&] { return abandoned || in_doubt_ || is_over(); };
    std::vector<Trial> trials;
    // Making inputs may be slow too, so no more are read at once than take a moment.
    for (std::size_t pace = 1;;) {
      os::throw_if_interrupted();
      std::erase_if(trials, [this](const Trial& trial) { return !matters(trial.position); });
      if (trials.empty()) {
        const auto positions = take(pace);
        if (positions.empty()) return;
        const os::Stopwatch reading;
        trials = read(positions);
        set_aside(positions, trials);
        const auto most =
            std::max<std::size_t>(grader.executor.batch_size(), trials.empty() ? 64 : 1);
        pace = std::clamp<std::size_t>(reading.seconds() < 0.05 ? 2 * pace : pace / 2, 1,
                                       source_.is_judged_as_cases() ? 1 : most);
      }
      const bool had_none = trials.empty();
      auto judged = had_none ? Judged{} : judge(trials, grader, enough);
      const auto count = static_cast<std::ptrdiff_t>(judged.count);
      commit(trials, std::move(judged), grader.executor);
      trials.erase(trials.begin(), trials.begin() + count);
      // However small the budget, each call gets somewhere.
      if (enough() && (count > 0 || had_none || abandoned)) return;
    }
  }

  std::vector<std::uint32_t> take(std::size_t wanted) {
    const std::scoped_lock lock(mutex_);
    std::vector<std::uint32_t> positions;
    for (; next_ < order_.size() && positions.size() < wanted; ++next_) {
      const auto position = order_[next_];
      if (progress_.marks[position] == Progress::unchecked && matters(position))
        positions.push_back(position);
    }
    return positions;
  }

  /// Marks the positions that have no input to judge, and drops their trials.
  void set_aside(std::span<const std::uint32_t> positions, std::vector<Trial>& trials) {
    if (trials.size() == positions.size() && std::ranges::none_of(trials, is_left_out)) return;
    const std::scoped_lock lock(mutex_);
    for (const auto position : positions) progress_.marks[position] = Progress::skipped;
    for (const auto& trial : trials) {
      progress_.marks[trial.position] = Progress::unchecked;
      if (is_left_out(trial)) progress_.mark_no_failure(trial.position, evidence_of(trial));
    }
    std::erase_if(trials, is_left_out);
  }

  Judged judge(const std::vector<Trial>& trials, Grader& grader, const Enough& enough) const {
    Judged judged{1};
    const auto take_result = [&](std::size_t index, const CaseResult& result) {
      if (is_failure(result.verdict)) {
        judged.failures.push_back({trials[index].position, result.kind(), result});
      } else {
        judged.graded[index] = result.evidence;
      }
    };
    if (source_.is_judged_as_cases()) {
      take_result(0, grader.judge(source_.case_of(trials.front())));
      return judged;
    }
    std::vector<std::string_view> inputs;
    inputs.reserve(trials.size());
    std::deque<std::string> longer;
    for (const auto& trial : trials) {
      const auto& [input, expected] = trial.row;
      if (solution_.needs_expected)
        longer.push_back(solution_.request(std::string(input), expected));
      inputs.push_back(solution_.needs_expected ? longer.back() : input);
    }
    const BatchPolicy policy{
        .is_right =
            [&](std::size_t i, std::string_view answer) {
              return answer == trials[i].row.expected ||
                     is_right(trials[i].row.parsed(), answer, grader.rules);
            },
        .must_confirm = [&](std::size_t i) { return trials[i].position < smallest_; },
        .stop_at_failure = !plan_.count_all,
        .enough = enough};
    const auto outcome = grader.executor.call_batch(inputs, policy);
    judged = {.count = outcome.judged,
              .luck_varied = outcome.luck_varied,
              .unknown_lengths = outcome.unknown_lengths,
              .safer_isolation = outcome.safer_isolation};
    for (const auto& [index, execution, confirmed] : outcome.failures) {
      const auto asked = source_.case_of(trials[index]);
      if (confirmed) {
        take_result(index, grader.grade(asked, execution));
        continue;
      }
      auto answer = parse_answer(execution.answer);
      judged.failures.push_back(
          {trials[index].position, grader.rules.check(asked, answer).diagnosis});
    }
    return judged;
  }

  void record(Failed failed) {
    progress_.mark_failure(failed.position, failed.kind, failed.confirmed.has_value());
    if (!failed.confirmed || failed.position > smallest_) return;
    progress_.smallest = smallest_ = failed.position;
    failure_ = std::move(failed.confirmed);
  }

  void mark_judged(const Trial& trial, std::size_t index, const Judged& judged) {
    const auto graded = judged.graded.find(index);
    auto evidence = graded != judged.graded.end() ? graded->second : evidence_of(trial);
    if (judged.unknown_lengths.contains(index)) evidence.add(Gap::unknown_length);
    if (!judged.luck_varied) evidence.add(Gap::luck_not_varied, solution_.luck);
    progress_.mark_no_failure(trial.position, evidence);
    const auto input = trial.row.input;
    // Parsing every input would take longer than judging it.
    if (input.size() <= longest_text_ && !source_.is_judged_as_cases()) return;
    longest_text_ = input.size();
    progress_.note_lengths(parse_answer(input).get<List>());
  }

  void commit(const std::vector<Trial>& trials, Judged judged, const Executor& executor) {
    const auto& suspicions = executor.suspicions();
    const std::scoped_lock lock(mutex_);
    if (auto note = executor.isolation_note(); !note.empty()) isolation_note_ = std::move(note);
    for (std::size_t i = 0; i < judged.count; ++i) mark_judged(trials[i], i, judged);
    checked_now_ += judged.count;
    for (auto& failed : judged.failures) record(std::move(failed));
    for (const auto& [site, input] : suspicions.input_by_site)
      progress_.suspicions.add(site, input);
    progress_.suspicions.checks_ended |= suspicions.checks_ended;
    if (judged.safer_isolation) {
      safer_isolation_ = judged.safer_isolation;
      in_doubt_ = true;
    }
    if (plan_.on_progress && since_shown_.seconds() > 0.1) {
      since_shown_ = {};
      auto shown = status();
      shown.checked += elsewhere_.checked;
      shown.checked_now += elsewhere_.checked_now;
      plan_.on_progress(shown);
    }
    // So that even a kill loses little.
    if (since_saved_.seconds() > 2 && !in_doubt_) {
      since_saved_ = {};
      save();
    }
  }

  const BuiltProblem& built_;
  const Solution& solution_;
  InputSource& source_;
  const SweepPlan& plan_;
  const std::vector<Settled> settled_;
  const std::string key_;
  std::vector<std::uint32_t> order_;
  std::size_t size_ = 0;
  std::atomic<std::size_t> smallest_;  ///< Of the confirmed failures; `size_` if there is none.
  std::atomic<bool> in_doubt_{false};
  std::atomic<std::size_t> checked_now_{0};
  bool keeps_earlier_ = false;  ///< It was interrupted before it had taken over the saved progress.
  VerifyStatus elsewhere_;

  std::mutex mutex_;  ///< Guards all below.
  Progress progress_;
  std::optional<CaseResult> failure_;
  Messages notes_;
  Message isolation_note_;
  std::size_t next_ = 0;
  std::size_t longest_text_ = 0;
  std::optional<Isolation> safer_isolation_;
  os::Stopwatch since_shown_;
  os::Stopwatch since_saved_;
};

VerifyStatus status_of_others(const std::deque<Sweep>& sweeps, const Sweep& own) {
  VerifyStatus others;
  for (const auto& other : sweeps) {
    if (&other == &own) continue;
    others.checked += other.status().checked;
    others.checked_now += other.checked_now();
  }
  return others;
}

}  // namespace

SweepResult sweep(const BuiltProblem& built, const Solution& solution, InputSource& source,
                  const SweepPlan& plan, const std::vector<Settled>& settled) {
  Sweep only(built, solution, source, plan, settled);
  only.take_turn([&] { return plan.is_spent(); });
  return only.finish();
}

std::vector<SweepResult> sweep_in_turns(const BuiltProblem& built, const Solution& solution,
                                        const std::vector<InputSource*>& sources,
                                        const SweepPlan& plan) {
  // The first inputs are the smallest, whose failures are the easiest to read.
  constexpr std::size_t first_inputs = 300;
  const double budget = plan.budget.seconds > 0 ? plan.budget.seconds : HUGE_VAL;
  std::deque<Sweep> sweeps;
  for (auto* source : sources) sweeps.emplace_back(built, solution, *source, plan);
  std::vector<double> spent(sweeps.size());
  const auto goes_on = [&] {
    return !os::interrupted() &&
           (plan.count_all || std::ranges::none_of(sweeps, &Sweep::has_failure));
  };
  const auto give_turn = [&](std::size_t i, bool is_first) {
    // Each turn starts its processes anew, so turns grow longer.
    const double seconds = std::max(std::min(1.0, budget / 3), plan.running.seconds() / 3);
    const os::Stopwatch turn;
    sweeps[i].take_turn(
        [&] {
          // Slow stored cases may have taken the whole budget, and these cost little.
          if (is_first && sweeps[i].checked_now() < first_inputs &&
              turn.seconds() < std::min(budget / 2, plan.is_spent() ? 1 : HUGE_VAL))
            return false;
          // After a failure, it is worth finishing the smaller inputs.
          const bool needs_more = sweeps[i].has_failure() && !plan.count_all;
          return plan.is_spent() || (turn.seconds() > seconds && !needs_more);
        },
        status_of_others(sweeps, sweeps[i]));
    const double share = i == 0 ? turn.seconds() / 2 : turn.seconds();
    spent[i] = sweeps[i].status().remaining > 0 ? spent[i] + share : HUGE_VAL;
  };
  // However small the budget, each source gets a turn.
  for (std::size_t i = 0; i < sweeps.size() && goes_on(); ++i) give_turn(i, i == 0);
  while (goes_on() && !plan.is_spent() && std::ranges::min(spent) < HUGE_VAL)
    give_turn(std::ranges::min_element(spent) - spent.begin(), false);
  std::vector<SweepResult> results;
  results.reserve(sweeps.size());
  for (auto& each : sweeps) results.push_back(each.finish());
  return results;
}

}  // namespace judge
