#include "engine/sweep.hpp"

#include <algorithm>
#include <mutex>
#include <unordered_set>

#include "engine/examiner.hpp"
#include "engine/progress.hpp"
#include "os/interrupt.hpp"
#include "os/parallel.hpp"

namespace judge {
namespace {

using Positions = std::vector<std::uint32_t>;

constexpr char unchecked = '.';
constexpr char checked = 'x';

Positions hard_first(const AnswerTable& table, const std::vector<Case>& cases) {
  Words texts;
  for (const auto& stored : cases) texts.push_back(to_text(stored.input));
  const std::unordered_set<std::string_view> stored_inputs(texts.begin(), texts.end());
  Positions order;
  order.reserve(table.size());
  std::vector<bool> placed(table.size());
  const auto place = [&](std::uint32_t position) {
    if (!placed[position]) order.push_back(position);
    placed[position] = true;
  };
  for (std::uint32_t position = 0; position < table.size(); ++position) {
    if (stored_inputs.contains(table.row(position).input)) place(position);
  }
  std::ranges::for_each(table.hard(), place);
  for (std::uint32_t position = 0; position < table.size(); ++position) place(position);
  return order;
}

class Sweep {
 public:
  Sweep(const BuiltProblem& built, const Program& solution, const AnswerTable& table,
        const VerifyPlan& plan)
      : built_(built),
        solution_(solution),
        table_(table),
        plan_(plan),
        key_(Progress::key_for(built, solution, "")) {}

  VerifyResult run(Positions order) {
    order_ = std::move(order);
    resume();
    running_ = {};
    try {
      do {
        os::run_workers(built_.settings.jobs, [this](const auto& abandoned) { work(abandoned); });
      } while (begin_again_if_in_doubt() && !plan_.is_spent(running_));
    } catch (const Interrupted&) {
      begin_again_if_in_doubt();
    }
    if (!progress_.save(built_.cache, key_) && status().remaining > 0)
      result_.notes.emplace_back(unsaved_note);
    result_.status = status();
    result_.failures_by_kind = progress_.failures_by_kind;
    result_.confirmed = progress_.confirmed;
    result_.smallest = result_.counterexample && progress_.checked.find(unchecked) > smallest_;
    return std::move(result_);
  }

 private:
  void forget_all(Isolation isolation) {
    progress_ = {.isolation = isolation, .checked = std::string(table_.size(), unchecked)};
    smallest_ = table_.size();
    next_ = 0;
    checked_now_ = 0;
  }

  void resume() {
    forget_all(Isolation::restore);
    auto earlier = plan_.restart ? Progress{} : Progress::load(built_.cache, key_);
    if (earlier.checked.size() != table_.size()) return;
    if (earlier.position) {
      auto again = Examiner(built_, solution_, Isolation::new_process)
                       .judge_fresh(table_.row(*earlier.position));
      // A failure that does not repeat casts doubt on all that was counted with it.
      if (again.verdict == Verdict::ac) return;
      result_.counterexample = std::move(again);
      smallest_ = *earlier.position;
    }
    progress_ = std::move(earlier);
  }

  bool begin_again_if_in_doubt() {
    if (!safer_isolation_) return false;
    const auto failure = std::exchange(result_.counterexample, std::nullopt);
    const std::size_t position = smallest_;
    forget_all(*safer_isolation_);
    if (failure) record(position, {0, failure->kind(), failure});
    safer_isolation_.reset();
    in_doubt_ = false;
    if (result_.notes.empty()) result_.notes.emplace_back(disagreement_note);
    return true;
  }

  [[nodiscard]] bool matters(std::size_t position) const {
    return plan_.count_all || position < smallest_;
  }

  void work(const std::atomic<bool>& abandoned) {
    Examiner examiner(built_, solution_, progress_.isolation);
    Positions taken;
    std::vector<AnswerTable::Row> rows;
    const Examiner::Guide guide{
        .must_confirm = [&](std::size_t row) { return taken[row] < smallest_; },
        .stop_at_failure = !plan_.count_all,
        .enough = [&] { return abandoned || in_doubt_ || plan_.is_spent(running_); }};
    while (top_up(taken, examiner.batch_size())) {
      rows.clear();
      for (const auto position :
           std::span(taken).first(std::min(taken.size(), examiner.batch_size())))
        rows.push_back(table_.row(position));
      auto findings = examiner.examine(rows, guide);
      const auto judged = std::span(taken).first(findings.judged);
      commit(judged, std::move(findings));
      taken.erase(taken.begin(), taken.begin() + std::ssize(judged));
      // However small the budget, each call gets somewhere.
      if (guide.enough() && (!judged.empty() || abandoned)) return;
    }
  }

  /// False when nothing is left to do.
  bool top_up(Positions& taken, std::size_t wanted) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(taken, [this](std::uint32_t position) { return !matters(position); });
    for (; next_ < order_.size() && taken.size() < wanted; ++next_) {
      const auto position = order_[next_];
      if (progress_.checked[position] == unchecked && matters(position)) taken.push_back(position);
    }
    return !taken.empty();
  }

  void record(std::size_t position, Examiner::Failure failure) {
    progress_.checked[position] = checked;
    ++progress_.failures_by_kind[failure.kind];
    if (!failure.confirmed) return;
    ++progress_.confirmed;
    if (position > smallest_) return;
    progress_.position = smallest_ = position;
    result_.counterexample = std::move(failure.confirmed);
  }

  void commit(std::span<const std::uint32_t> judged, Examiner::Findings findings) {
    const std::scoped_lock lock(mutex_);
    for (const auto position : judged) progress_.checked[position] = checked;
    checked_now_ += judged.size();
    for (auto& failure : findings.failures) {
      const auto position = judged[failure.row];
      record(position, std::move(failure));
    }
    if (findings.safer_isolation) {
      safer_isolation_ = findings.safer_isolation;
      in_doubt_ = true;
    }
    if (plan_.on_progress && since_shown_.seconds() > 0.1) {
      since_shown_ = {};
      plan_.on_progress(status());
    }
    // So that even a kill loses little.
    if (since_saved_.seconds() > 2 && !in_doubt_) {
      since_saved_ = {};
      std::ignore = progress_.save(built_.cache, key_);
    }
  }

  [[nodiscard]] SweepStatus status() const {
    const std::string_view marks = progress_.checked;
    return {.checked = static_cast<std::size_t>(std::ranges::count(marks, checked)),
            .total = table_.size(),
            .failed = progress_.failed(),
            .remaining = static_cast<std::size_t>(std::ranges::count(
                plan_.count_all ? marks : marks.substr(0, smallest_), unchecked)),
            .checked_now = checked_now_,
            .seconds = running_.seconds()};
  }

  const BuiltProblem& built_;
  const Program& solution_;
  const AnswerTable& table_;
  const VerifyPlan& plan_;
  const std::string key_;
  Positions order_;
  os::Stopwatch running_;
  std::atomic<std::size_t> smallest_;  ///< Of the confirmed failures; past the end if none.
  std::atomic<bool> in_doubt_{false};

  std::mutex mutex_;  ///< Guards all below.
  Progress progress_;
  VerifyResult result_;
  std::size_t next_ = 0;
  std::size_t checked_now_ = 0;
  std::optional<Isolation> safer_isolation_;
  os::Stopwatch since_shown_;
  os::Stopwatch since_saved_;
};

}  // namespace

VerifyResult sweep(const BuiltProblem& built, const Program& solution, const AnswerTable& table,
                   const std::vector<Case>& cases, const VerifyPlan& plan) {
  return Sweep(built, solution, table, plan).run(hard_first(table, cases));
}

}  // namespace judge
