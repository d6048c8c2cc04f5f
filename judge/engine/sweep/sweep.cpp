#include "engine/sweep/sweep.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include "builds/hash.hpp"
#include "engine/core/grading.hpp"
#include "os/interrupt.hpp"
#include "os/parallel.hpp"

namespace judge {
namespace {

constexpr const char* disagreement_note =
    "A call behaved differently in a fresh process, so the check began again with stricter "
    "isolation. Look for undefined behaviour or chance in the solution.";
constexpr const char* unsaved_note =
    "The cache cannot be written, so the next call will begin again.";

std::string progress_key(const BuiltProblem& built, const Solution& solution,
                         const InputSource& source) {
  const auto limits = built.limits_for(solution.debug);
  Words parts{
      "sweep",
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
  std::optional<Isolation> safer_isolation;
};

class Sweep {
 public:
  Sweep(const BuiltProblem& built, const Solution& solution, InputSource& source,
        const SweepPlan& plan, const std::vector<Settled>& settled)
      : built_(built),
        solution_(solution),
        source_(source),
        plan_(plan),
        settled_(settled),
        limits_(built.limits_for(solution.debug)),
        key_(progress_key(built, solution, source)) {}

  SweepResult run() {
    auto earlier =
        plan_.budget.restart || !plan_.remembers ? Progress{} : Progress::load(built_.cache, key_);
    order_ = source_.begin(earlier);
    size_ = order_.empty() ? 0 : std::ranges::max(order_) + 1;
    forget_all(Isolation::restore);
    try {
      resume(std::move(earlier));
    } catch (const Interrupted&) {
      return result();
    }
    try {
      do {
        os::run_workers(std::min(built_.jobs(), size_),
                        [this](const auto& abandoned) { work(abandoned); });
      } while (begin_again_if_in_doubt() && !plan_.is_spent());
    } catch (const Interrupted&) {
      begin_again_if_in_doubt();
    }
    if (!save() && status().remaining > 0) notes_.emplace_back(unsaved_note);
    return result();
  }

 private:
  /// What each thread has of its own.
  struct Worker {
    Executor executor;
    Rules rules;
    InputSource::Reader read;
  };

  Worker new_worker() {
    return {{solution_, limits_, progress_.isolation}, Rules(built_), source_.reader()};
  }

  SweepResult result() {
    const auto reached = status();
    if (!isolation_note_.empty()) notes_.push_back(isolation_note_);
    return {std::move(progress_), reached, std::move(failure_), std::move(notes_)};
  }

  bool save() {
    if (!plan_.remembers) return true;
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
    next_ = 0;
    checked_now_ = longest_text_ = 0;
    take_settled();
  }

  void resume(Progress earlier) {
    if (earlier.marks.empty()) return;
    std::optional<CaseResult> again;
    const auto position = static_cast<std::uint32_t>(earlier.smallest.value_or(size_));
    if (earlier.smallest) {
      auto worker = new_worker();
      for (const auto& trial : worker.read({&position, 1})) again = judge_alone(trial, worker);
      // A failure that does not repeat casts doubt on all that was counted with it.
      if (!again || again->verdict == Verdict::ac) return;
    }
    progress_ = std::move(earlier);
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
    notes_ = {disagreement_note};
    return true;
  }

  [[nodiscard]] bool matters(std::size_t position) const {
    return plan_.count_all || position < smallest_;
  }

  void work(const std::atomic<bool>& abandoned) {
    auto worker = new_worker();
    const Enough enough = [&] { return abandoned || in_doubt_ || plan_.is_spent(); };
    std::vector<Trial> trials;
    // Making inputs may be slow too, so no more are read at once than take a moment.
    for (std::size_t pace = 1;;) {
      os::throw_if_interrupted();
      std::erase_if(trials, [this](const Trial& trial) { return !matters(trial.position); });
      if (trials.empty()) {
        const auto positions = take(pace);
        if (positions.empty()) return;
        const os::Stopwatch reading;
        trials = worker.read(positions);
        skip_missing(positions, trials);
        pace = std::clamp<std::size_t>(
            reading.seconds() < 0.05 ? 2 * pace : pace / 2, 1,
            std::max<std::size_t>(worker.executor.batch_size(), trials.empty() ? 64 : 1));
      }
      const bool had_none = trials.empty();
      auto judged = had_none ? Judged{} : judge(trials, worker, enough);
      const auto count = static_cast<std::ptrdiff_t>(judged.count);
      commit(trials, std::move(judged), worker.executor);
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

  void skip_missing(std::span<const std::uint32_t> positions, const std::vector<Trial>& trials) {
    if (trials.size() == positions.size()) return;
    const std::scoped_lock lock(mutex_);
    for (const auto position : positions) progress_.marks[position] = Progress::skipped;
    for (const auto& trial : trials) progress_.marks[trial.position] = Progress::unchecked;
  }

  CaseResult judge_alone(const Trial& trial, Worker& worker) const {
    return judge_case(source_.case_of(trial), worker.executor, limits_, worker.rules);
  }

  Judged judge(const std::vector<Trial>& trials, Worker& worker, const Enough& enough) const {
    if (const auto& first = trials.front(); source_.is_judged_as_cases()) {
      auto result = judge_alone(first, worker);
      Judged judged{1};
      if (result.verdict != Verdict::ac)
        judged.failures.push_back({first.position, result.kind(), result});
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
                     is_right(trials[i].row.parsed(), answer, worker.rules);
            },
        .must_confirm = [&](std::size_t i) { return trials[i].position < smallest_; },
        .stop_at_failure = !plan_.count_all,
        .enough = enough};
    const auto outcome = worker.executor.call_batch(inputs, policy);
    Judged judged{outcome.judged, {}, outcome.safer_isolation};
    for (const auto& [index, execution, confirmed] : outcome.failures) {
      const auto asked = trials[index].row.parsed();
      auto& failed = judged.failures.emplace_back();
      failed.position = trials[index].position;
      if (confirmed) failed.confirmed = grade(asked, execution, limits_, worker.rules);
      auto answer = parse_answer(execution.answer);
      failed.kind =
          failed.confirmed ? failed.confirmed->kind() : worker.rules.check(asked, answer).diagnosis;
    }
    return judged;
  }

  void record(Failed failed) {
    progress_.mark_failure(failed.position, failed.kind, failed.confirmed.has_value());
    if (!failed.confirmed || failed.position > smallest_) return;
    progress_.smallest = smallest_ = failed.position;
    failure_ = std::move(failed.confirmed);
  }

  void mark_judged(const Trial& trial) {
    const auto& [input, expected] = trial.row;
    progress_.marks[trial.position] =
        expected == AnswerTable::unanswered ? Progress::unanswered : Progress::passed;
    // Parsing every input would take longer than judging it.
    if (input.size() <= longest_text_ && !source_.is_judged_as_cases()) return;
    longest_text_ = input.size();
    progress_.note_lengths(parse_answer(input).get<List>());
  }

  void commit(const std::vector<Trial>& trials, Judged judged, const Executor& executor) {
    const auto& suspicions = executor.suspicions();
    const std::scoped_lock lock(mutex_);
    if (auto note = executor.isolation_note(); !note.empty()) isolation_note_ = std::move(note);
    for (const auto& trial : std::span(trials).first(judged.count)) mark_judged(trial);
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
      plan_.on_progress(status());
    }
    // So that even a kill loses little.
    if (since_saved_.seconds() > 2 && !in_doubt_) {
      since_saved_ = {};
      save();
    }
  }

  [[nodiscard]] VerifyStatus status() const {
    const auto open =
        std::string_view(progress_.marks).substr(0, plan_.count_all ? size_ : smallest_.load());
    const auto checked = progress_.checked();
    return {.checked = checked,
            .failed = progress_.kinds.empty() ? 0 : progress_.failed(),
            .remaining = static_cast<std::size_t>(std::ranges::count(open, Progress::unchecked)),
            .unanswered = progress_.count(Progress::unanswered),
            .checked_now = checked_now_,
            .seconds = plan_.running.seconds()};
  }

  const BuiltProblem& built_;
  const Solution& solution_;
  InputSource& source_;
  const SweepPlan& plan_;
  const std::vector<Settled>& settled_;
  const Limits limits_;
  const std::string key_;
  std::vector<std::uint32_t> order_;
  std::size_t size_ = 0;
  std::atomic<std::size_t> smallest_;  ///< Of the confirmed failures; `size_` if there is none.
  std::atomic<bool> in_doubt_{false};

  std::mutex mutex_;  ///< Guards all below.
  Progress progress_;
  std::optional<CaseResult> failure_;
  Words notes_;
  std::string isolation_note_;
  std::size_t next_ = 0;
  std::size_t longest_text_ = 0;
  std::size_t checked_now_ = 0;
  std::optional<Isolation> safer_isolation_;
  os::Stopwatch since_shown_;
  os::Stopwatch since_saved_;
};

}  // namespace

SweepResult sweep(const BuiltProblem& built, const Solution& solution, InputSource& source,
                  const SweepPlan& plan, const std::vector<Settled>& settled) {
  return Sweep(built, solution, source, plan, settled).run();
}

}  // namespace judge
