#include "engine/sample.hpp"

#include <mutex>
#include <set>
#include <unordered_set>

#include "builds/hash.hpp"
#include "engine/drawing.hpp"
#include "engine/examiner.hpp"
#include "engine/progress.hpp"
#include "inputs/draw.hpp"
#include "inputs/shrink.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "os/parallel.hpp"
#include "store/problem_file.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

constexpr std::size_t draws_a_call = 100'000;
constexpr std::size_t fingerprint_length = 16;

std::string fingerprint(std::string_view input) {
  return hash_of(input).substr(0, fingerprint_length);
}

class Sample {
 public:
  Sample(const BuiltProblem& built, const Program& solution, const VerifyPlan& plan)
      : built_(built),
        solution_(solution),
        plan_(plan),
        key_(Progress::key_for(built, solution, hash_of_file(problem_file_of(built.problem.root)))),
        progress_(plan.restart ? Progress{} : Progress::load(built.cache, key_)) {}

  VerifyResult run(const std::vector<Case>& cases) {
    for (std::size_t at = 0; at < progress_.checked.size(); at += fingerprint_length) {
      seen_.insert(progress_.checked.substr(at, fingerprint_length));
    }
    next_draw_ = progress_.position.value_or(0);
    last_draw_ = next_draw_ + draws_a_call;
    try {
      // Says what is missing before any time is spent.
      Drawing(built_).draw(0, 0);
      do {
        check_stored(cases);
        os::run_workers(built_.settings.jobs, [this](const auto& abandoned) { work(abandoned); });
      } while (begin_again_if_in_doubt());
      if (result_.counterexample) shrink(*result_.counterexample);
      if (drawn_ > 0 && valid_ == 0 && !plan_.is_spent(running_)) {
        fail(
            "none of {} random inputs was valid; state tighter constraints in problem.json, or "
            "write `generate` in rules.cpp",
            with_commas(drawn_));
      }
    } catch (const Interrupted&) {
      begin_again_if_in_doubt();
    }
    progress_.position = next_draw_;
    // After a failure the next call goes over the same inputs, and so finds it again.
    if (!result_.counterexample && !progress_.save(built_.cache, key_))
      result_.notes.emplace_back(unsaved_note);
    result_.status = status();
    return std::move(result_);
  }

 private:
  bool begin_again_if_in_doubt() {
    if (!safer_isolation_ || result_.counterexample) return false;
    progress_ = {.isolation = *safer_isolation_};
    safer_isolation_.reset();
    seen_.clear();
    next_draw_ = 0;
    stopped_ = false;
    if (result_.notes.empty()) result_.notes.emplace_back(disagreement_note);
    return true;
  }

  void check_stored(const std::vector<Case>& cases) {
    std::vector<Posed> posed;
    for (const auto& stored : cases) {
      auto input = to_text(stored.input);
      if (seen_.insert(fingerprint(input)).second)
        posed.push_back({std::move(input), to_text(stored.expected)});
    }
    Examiner examiner(built_, solution_, progress_.isolation);
    examine(posed, examiner);
  }

  [[nodiscard]] bool is_over() const { return stopped_ || plan_.is_spent(running_); }

  void work(const std::atomic<bool>& abandoned) {
    Drawing drawing(built_);
    Examiner examiner(built_, solution_, progress_.isolation);
    for (std::size_t count = 1; !abandoned && !is_over() && next_draw_ < last_draw_;) {
      const os::Stopwatch round;
      const auto first = next_draw_.fetch_add(count);
      Words inputs;
      for (auto number = first; number < first + count; ++number) {
        const auto input = drawing.draw(0, number);
        const std::scoped_lock lock(mutex_);
        ++drawn_;
        if (!input) continue;
        ++valid_;
        if (auto text = to_text(*input); seen_.insert(fingerprint(text)).second)
          inputs.push_back(std::move(text));
      }
      examine(drawing.pose(inputs), examiner);
      count = std::clamp<std::size_t>(round.seconds() < 0.1 ? 2 * count : count / 2, 1, 256);
    }
  }

  void examine(const std::vector<Posed>& posed, Examiner& examiner) {
    std::vector<Examiner::Row> rows;
    rows.reserve(posed.size());
    for (const auto& [input, expected] : posed) rows.push_back({input, expected});
    const Examiner::Guide guide{.must_confirm = [](std::size_t) { return true; },
                                .stop_at_failure = !plan_.count_all,
                                .enough = [this] { return is_over(); }};
    for (std::span rest(rows); !rest.empty() && !is_over();) {
      auto findings = examiner.examine(rest, guide);
      const std::scoped_lock lock(mutex_);
      for (const auto& row : rest.first(findings.judged))
        progress_.checked += fingerprint(row.input);
      rest = rest.subspan(findings.judged);
      checked_now_ += findings.judged;
      for (auto& failure : findings.failures) record(std::move(failure));
      if (findings.safer_isolation) {
        safer_isolation_ = findings.safer_isolation;
        stopped_ = true;
      }
      if (plan_.on_progress) plan_.on_progress(status());
    }
  }

  void record(Examiner::Failure failure) {
    ++result_.failures_by_kind[failure.kind];
    ++result_.confirmed;
    stopped_ = stopped_ || !plan_.count_all;
    auto& found = result_.counterexample;
    if (!found || (failure.confirmed && std::is_lt(compare_size(failure.confirmed->stored.input,
                                                                found->stored.input)))) {
      found = std::move(failure.confirmed);
    }
  }

  /// Takes smaller inputs for as long as one fails in the same way. It has a budget of its own.
  void shrink(CaseResult& failure) {
    const os::Stopwatch shrinking;
    Drawing drawing(built_);
    Examiner examiner(built_, solution_, progress_.isolation);
    const Examiner::Guide guide{.must_confirm = [](std::size_t) { return true; },
                                .enough = [] { return false; }};
    std::set<std::string> tried;
    bool spent = false;
    const auto take_if_failing = [&](const List& input) {
      spent = plan_.is_spent(shrinking);
      if (spent) return true;
      const auto text = to_text(input);
      if (!tried.insert(fingerprint(text)).second || drawing.rules().objection(input)) return false;
      for (const auto& posed : drawing.pose({text})) {
        const std::array<Examiner::Row, 1> row{{{posed.input, posed.expected}}};
        Examiner::Findings findings;
        while (findings.judged == 0) findings = examiner.examine(row, guide);
        for (auto& smaller : findings.failures) {
          if (!smaller.confirmed || smaller.confirmed->verdict != failure.verdict) continue;
          failure = std::move(*smaller.confirmed);
          return true;
        }
      }
      return false;
    };
    while (!spent && offer_smaller(built_.problem, List(failure.stored.input), take_if_failing)) {
    }
    if (spent) result_.notes.emplace_back("The budget ended before the input was fully shrunk.");
  }

  [[nodiscard]] SweepStatus status() const {
    return {.checked = progress_.checked.size() / fingerprint_length,
            .failed = result_.confirmed,
            .checked_now = checked_now_,
            .seconds = running_.seconds()};
  }

  const BuiltProblem& built_;
  const Program& solution_;
  const VerifyPlan& plan_;
  const std::string key_;
  const os::Stopwatch running_;
  std::atomic<std::size_t> next_draw_{0};
  std::size_t last_draw_ = 0;
  std::atomic<bool> stopped_{false};

  std::mutex mutex_;  ///< Guards all below.
  Progress progress_;
  VerifyResult result_;
  std::unordered_set<std::string> seen_;
  std::size_t drawn_ = 0;
  std::size_t valid_ = 0;
  std::size_t checked_now_ = 0;
  std::optional<Isolation> safer_isolation_;
};

}  // namespace

VerifyResult sample(const BuiltProblem& built, const Program& solution,
                    const std::vector<Case>& cases, const VerifyPlan& plan) {
  return Sample(built, solution, plan).run(cases);
}

}  // namespace judge
