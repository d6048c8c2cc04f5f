#include "engine/compare.hpp"

#include <algorithm>
#include <mutex>

#include "engine/command_line.hpp"
#include "engine/compare/one_problem.hpp"
#include "os/interrupt.hpp"
#include "os/parallel.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// Each core takes problems in turn. With fewer problems than cores, each gets several.
std::vector<Comparison> compare_side_by_side(const std::vector<ProblemFiles>& groups,
                                             CompareRequest request,
                                             const CompareListener& listener) {
  const ResultKeys keys(request);
  auto& settings = request.settings;
  const std::size_t cores = settings.jobs > 0 ? settings.jobs : os::available_cores();
  settings.jobs = static_cast<int>((cores + groups.size() - 1) / groups.size());
  settings.show_compiling = nullptr;
  std::vector<Comparison> comparisons(groups.size());
  std::atomic<std::size_t> next{0};
  std::mutex mutex;
  std::size_t done = 0;
  std::size_t failed = 0;
  const auto show_progress = [&] {
    listener.on_activity(
        say("{done}/{total} problems, {failed} failed", done, groups.size(), failed));
  };
  show_progress();
  try {
    os::run_workers(std::min(cores, groups.size()), [&](const auto& abandoned) {
      for (auto i = next++; i < groups.size() && !abandoned; i = next++) {
        os::throw_if_interrupted();
        comparisons[i] = compare_one_problem(groups[i], request, &keys, {});
        const std::scoped_lock lock(mutex);
        ++done;
        failed += comparisons[i].verdict() == Verdict::wa ? 1 : 0;
        show_progress();
      }
    });
  } catch (const Interrupted&) {
    listener.on_stop(done, groups.size());
    throw;
  }
  return comparisons;
}

/// `try` for a short input that a sweep found. Empty if the file did not fail.
std::string repeat_command(const ComparedSolution& solution, const CompareRequest& request) {
  constexpr std::size_t longest_typed_input = 300;
  if (!is_failure(solution.verdict())) return "";
  const auto& file = solution.run.file;
  const auto* failure = solution.failure();
  Words words{"run", as_argument(file)};
  const auto is_that_case = [&](const CaseResult& result) {
    return is_failure(result.verdict) && result.stored.name == failure->stored.name;
  };
  if (failure != nullptr && std::ranges::any_of(solution.run.cases, is_that_case)) {
    words = words_for_case("run", file, failure->stored.name, request.cases);
  } else if (failure != nullptr) {
    const bool is_short = failure->stored.input.text().size() <= longest_typed_input;
    words.front() = is_short ? "try" : "verify";
    for (const auto& value : is_short ? *failure->stored.input : List())
      words.push_back(to_text(value));
  }
  std::ranges::copy(flags_of(request.settings, true), std::back_inserter(words));
  return command_line(words, request.problem);
}

}  // namespace

Survey compare(CompareRequest request, const CompareListener& listener) {
  auto [groups, skipped] = group_by_problem(request.problem, request.paths);
  const bool has_many = groups.size() > 1;
  if (request.budget.seconds < 0)
    request.budget.seconds = has_many ? CompareRequest::seconds_among_many : Budget().seconds;
  Survey survey;
  if (has_many) {
    survey.problems = compare_side_by_side(groups, request, listener);
  } else if (!groups.empty()) {
    survey.problems = {compare_one_problem(groups.front(), request, nullptr, listener)};
  }
  listener.on_activity("");
  for (auto& comparison : survey.problems) {
    for (auto& solution : comparison.solutions)
      solution.repeat_command = repeat_command(solution, request);
  }
  if (!skipped.empty()) survey.problems.push_back({.solutions = std::move(skipped)});
  const auto all = survey.solutions();
  if (all.empty()) fail("those folders hold no solution; name files, or a folder that has some");
  if (std::ranges::count(all, Skip::none, &ComparedSolution::skip) == 0)
    fail("no file can be judged; for {file}, {cause}", all.front()->run.file,
         all.front()->skipped_because);
  return survey;
}

}  // namespace judge
