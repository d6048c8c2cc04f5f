#include "engine/core/case_run.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>

#include "engine/core/grading.hpp"
#include "os/parallel.hpp"

namespace judge {

RunResult run_cases(const BuiltProblem& built, const BuiltSolution& file,
                    const std::vector<Case>& cases, const CaseRunPlan& plan) {
  RunResult run{.file = file.file,
                .compiled = file.solution.plain != nullptr,
                .compiler_text = file.messages};
  for (const auto& stored : cases) run.cases.push_back({.stored = stored});
  if (!run.compiled) return run;

  auto solution = file.solution;
  solution.checked = nullptr;
  std::vector<std::size_t> order(cases.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(
      order, {}, [&](std::size_t i) { return std::pair(!plan.first.contains(cases[i].name), i); });
  std::atomic<std::size_t> next{0};
  std::mutex reporting;
  os::run_workers(std::min(built.jobs(), cases.size()), [&](const auto& abandoned) {
    Grader grader(built, solution);
    for (auto turn = next++; turn < order.size() && !abandoned; turn = next++) {
      auto& result = run.cases[order[turn]];
      result = grader.judge(result.stored);
      const bool timed_out =
          result.verdict == Verdict::tle ||
          (is_failure(result.verdict) && result.time_ms > grader.limits.seconds * 1000);
      if (timed_out && !plan.keep_going) next = order.size();
      const std::scoped_lock lock(reporting);
      if (plan.on_case) plan.on_case(order[turn], result);
    }
  });
  return run;
}

}  // namespace judge
