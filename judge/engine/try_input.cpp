#include "engine/try_input.hpp"

#include "builds/precompiled_headers.hpp"
#include "engine/core/case_run.hpp"
#include "engine/core/oracle.hpp"
#include "engine/core/selection.hpp"
#include "exec/guarded_program.hpp"
#include "text/error.hpp"

namespace judge {

RunResult try_input(const Problem& problem, const TryRequest& request) {
  const BuildPlan plan(problem, solution_file(problem, request.file), request.settings, false);
  Case tried{.name = "try", .input = read_input(request.values, problem.signature)};
  start_precompiling_headers(plan.recipes(), Cache());
  auto [built, solutions] = build_all(problem, request.settings, {plan});
  if (const auto cause = Rules(built).objection(tried.input))
    fail("that is not a valid input: {cause}", *cause);
  auto answer = Oracle(built).answer(tried.input.text());
  // The user asks to see the call, which needs no expected answer.
  if (answer.gap) answer.gap = Gap::limits_only;
  answer.fill_in(tried);
  // One call gains nothing by sharing a process, and its time should be a fresh one's.
  auto& file = solutions.front();
  file.solution.for_cases = Isolation::new_process;
  auto run = run_cases(built, file, {tried});
  if (!request.on_terminal || !file.program || run.cases.front().crash != Crash::breakpoint)
    return run;
  // Only now, so that a call which passes no breakpoint keeps its time limit.
  file.solution = {.plain = attended(*file.program)};
  return run_cases(built, file, {tried});
}

}  // namespace judge
