#include "engine/compare.hpp"

#include "engine/core/case_run.hpp"
#include "engine/core/completion.hpp"
#include "engine/core/selection.hpp"
#include "engine/sweep/hazards.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// Adds a row for each file, and returns the plans of those that can be built here.
std::vector<BuildPlan> add_rows(const Problem& problem, const CompareRequest& request,
                                Comparison& comparison) {
  std::vector<BuildPlan> plans;
  for (const auto& file : solution_files(problem, request.paths)) {
    // Not one nested initializer: GCC 12 destroys its parts twice when a later one throws.
    auto& row = comparison.solutions.emplace_back();
    row.run.file = os::shown(file);
    row.expected = expected_verdict(file);
    auto settings = request.settings;
    settings.debug = settings.debug && language_of(file).toolchain.debug;
    try {
      plans.emplace_back(problem, file, settings, request.verify);
    } catch (const MissingToolchain& missing) {
      row.skipped_because = missing.what();
    }
  }
  return plans;
}

}  // namespace

Comparison compare(
    const Problem& problem, const CompareRequest& request, const ShowActivity& show,
    const std::function<void(const std::string&, const VerifyStatus&)>& on_progress) {
  auto stored = load_some_cases(problem, request.cases.path);
  Comparison comparison;
  const auto plans = add_rows(problem, request, comparison);
  if (plans.empty())
    fail("no file can be judged: {}", comparison.solutions.front().skipped_because);
  show("Building " + counted(plans.size(), "solution"));
  auto builds = build_all(problem, request.settings, plans);
  builds.problem.hints.add_examples(stored);
  const auto& built = builds.problem;
  prepare_cases(built, stored);
  const auto cases = select_cases(problem, request.cases, stored);
  const auto table = request.verify ? AnswerTable::of(built, show) : std::nullopt;

  std::size_t done = 0;
  for (auto& row : comparison.solutions) {
    if (!row.skipped_because.empty()) continue;
    const auto& file = builds.solutions[done++];
    const auto label = fmt::format("{}/{} {}  ", done, plans.size(),
                                   clip(printable(Path(file.file).filename().string()), 20));
    show(label);
    row.run = run_cases(built, file, cases, {.keep_going = request.keep_going});
    const SweepPlan plan{request.budget, false,
                         [&](const VerifyStatus& status) { on_progress(label, status); }};
    if (request.verify) row.sweep = verify_with_hazards(built, file, table, stored, plan);
    os::throw_if_interrupted();
  }
  show("");
  return comparison;
}

}  // namespace judge
