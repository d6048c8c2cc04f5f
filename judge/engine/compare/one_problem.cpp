#include "engine/compare/one_problem.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "builds/hash.hpp"
#include "engine/compare/packing.hpp"
#include "engine/compare/vote.hpp"
#include "engine/core/case_run.hpp"
#include "engine/core/completion.hpp"
#include "engine/core/selection.hpp"
#include "engine/sweep/hazards.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "os/parallel.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

class ProblemJudge {
 public:
  ProblemJudge(const ProblemFiles& group, const CompareRequest& request, const ResultKeys* keys,
               const CompareListener& listener)
      : group_(group),
        request_(request),
        listener_(listener),
        keys_(keys != nullptr ? keys->of(group) : Words()) {}

  Comparison compare() {
    auto& rows = comparison_.solutions;
    for (const auto& file : group_.files) {
      auto& row = rows.emplace_back();
      row.is_recalled = is_one_of_many() && recall(keys_[rows.size() - 1], row);
      row.run.file = os::shown(file.path);
      row.member = file.member;
    }
    const auto key = hash_of_parts(keys_);
    if (std::ranges::all_of(rows, &ComparedSolution::is_recalled) && recall(key, comparison_))
      return std::move(comparison_);
    judge_rows();
    if (is_one_of_many()) cache_.remember(key, packed(comparison_));
    return std::move(comparison_);
  }

 private:
  [[nodiscard]] bool is_one_of_many() const { return !keys_.empty(); }

  template <class Result>
  bool recall(const std::string& key, Result& result) const {
    const auto bytes = request_.budget.restart ? std::nullopt : cache_.recall(key);
    if (bytes) unpack(*bytes, result);
    return bytes.has_value();
  }

  void remember(ComparedSolution& row) {
    if (!is_one_of_many()) return;
    slim(row);
    // A sweep of listed inputs goes on in the next call.
    if (row.sweep && row.sweep->status.total && row.sweep->status.remaining > 0) return;
    cache_.remember(keys_[&row - comparison_.solutions.data()], packed(row));
  }

  /// A user's own problem is theirs to mend, but a page is what the site wrote.
  template <class Step>
  void skip_all_if_page_fails(const Step& step) {
    try {
      step();
    } catch (const Error& error) {
      if (!is_one_of_many() || group_.place.kind != ProblemPlace::Kind::page) throw;
      for (auto& row : comparison_.solutions) {
        if (row.run.cases.empty() && row.skip == Skip::none)
          skip(row, Skip::refused, message_of(error));
      }
    }
  }

  void skip(ComparedSolution& row, Skip kind, const Message& cause) {
    row.skip = kind;
    row.skipped_because = cause;
    remember(row);
  }

  /// Empty if the row is skipped.
  std::optional<BuildPlan> plan_for(const Problem& problem, ComparedSolution& row) {
    const Path file = row.run.file;
    try {
      read_source(file);
      row.expected = expected_verdict(file);
    } catch (const Error& error) {
      if (!is_one_of_many()) throw;
      skip(row, Skip::refused, message_of(error));
      return std::nullopt;
    }
    auto settings = request_.settings;
    settings.debug = settings.debug && language_of(file).toolchain.debug;
    try {
      return BuildPlan(problem, file, settings, request_.verify);
    } catch (const MissingToolchain& missing) {
      skip(row, Skip::no_toolchain, message_of(missing));
    }
    return std::nullopt;
  }

  void judge_rows() {
    Problem problem;
    std::vector<Case> stored;
    comparison_.problem = {group_.place.number, group_.place.number};
    skip_all_if_page_fails([&] {
      problem = open_place(group_.place, group_.other_folders);
      comparison_.problem = problem.label();
      stored = load_some_cases(problem, request_.cases.path);
    });
    if (stored.empty()) return;
    std::vector<ComparedSolution*> open;
    std::vector<BuildPlan> plans;
    for (auto& row : comparison_.solutions) {
      auto plan = row.is_recalled ? std::nullopt : plan_for(problem, row);
      if (!plan) continue;
      open.push_back(&row);
      plans.push_back(std::move(*plan));
    }
    skip_all_if_page_fails([&] {
      if (!plans.empty()) judge_open_rows(problem, open, plans, std::move(stored));
      listener_.on_activity(say("Holding the solutions to each other"));
      comparison_.vote =
          hold_vote(problem, comparison_.solutions, request_.settings, request_.budget);
    });
  }

  void judge_open_rows(const Problem& problem, const std::vector<ComparedSolution*>& rows,
                       const std::vector<BuildPlan>& plans, std::vector<Case> stored) {
    listener_.on_activity(
        say_n(plans.size(), "Building {count} solution", "Building {count} solutions"));
    auto builds = build_for_cases(problem, request_.settings, plans, request_.cases.path, stored);
    auto& built = builds.problem;
    const auto& files = builds.solutions;
    built.hints.add_examples(stored);
    const auto cases = select_cases(problem, request_.cases, stored);
    const auto table =
        request_.verify ? AnswerTable::of(built, listener_.on_activity) : std::nullopt;
    std::mutex showing;
    for_each_file(built, rows.size(), [&](std::size_t i) {
      auto& row = *rows[i];
      const auto label = fmt::format("{}/{} {}  ", i + 1, rows.size(),
                                     clip(printable(Path(row.run.file).filename().string()), 20));
      {
        const std::scoped_lock lock(showing);
        listener_.on_activity(label);
      }
      row.run = run_cases(built, files[i], cases, {.keep_going = request_.keep_going});
      const SweepPlan plan{
          .budget = request_.budget,
          .on_progress = [&](const VerifyStatus& status) { listener_.on_sweep(label, status); },
          .may_lack_draws = is_one_of_many()};
      // A second time-out would tell nothing new, and hold up the others.
      if (request_.verify && (!is_one_of_many() || row.run.verdict() != Verdict::tle))
        row.sweep =
            verify_with_hazards(built, files[i], table, cases_to_sweep(stored, row.run), plan);
      os::throw_if_interrupted();
      remember(row);
    });
  }

  /// Where there are many files and no sweeps, each core takes whole files, so that a runtime
  /// starts once for each. Otherwise all cores share the work on one file.
  void for_each_file(BuiltProblem& built, std::size_t count,
                     const std::function<void(std::size_t)>& judge_file) const {
    const auto workers = !request_.verify && count >= 4 * built.jobs() ? built.jobs() : 1;
    if (workers > 1) built.settings.jobs = 1;
    std::atomic<std::size_t> next{0};
    os::run_workers(workers, [&](const auto& abandoned) {
      for (auto i = next++; i < count && !abandoned; i = next++) judge_file(i);
    });
  }

  /// A short budget should not go to large cases that have just passed.
  [[nodiscard]] std::vector<Case> cases_to_sweep(std::vector<Case> stored,
                                                 const RunResult& run) const {
    std::erase_if(stored, [&](const Case& one) {
      return is_one_of_many() && one.large &&
             std::ranges::any_of(run.cases, [&](const CaseResult& result) {
               return result.verdict == Verdict::ac && result.stored.name == one.name;
             });
    });
    return stored;
  }

  const ProblemFiles& group_;
  const CompareRequest& request_;
  const CompareListener& listener_;
  const Words keys_;
  const Cache cache_;
  Comparison comparison_;
};

}  // namespace

Comparison compare_one_problem(const ProblemFiles& group, const CompareRequest& request,
                               const ResultKeys* keys, const CompareListener& listener) {
  return ProblemJudge(group, request, keys, listener).compare();
}

}  // namespace judge
