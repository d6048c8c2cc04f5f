#include "engine/try_input.hpp"

#include "builds/precompiled_headers.hpp"
#include "engine/core/case_run.hpp"
#include "engine/core/grading.hpp"
#include "engine/core/selection.hpp"
#include "text/error.hpp"

namespace judge {

RunResult try_input(const Problem& problem, const TryRequest& request) {
  const BuildPlan plan(problem, solution_file(problem, request.file), request.settings, false);
  Case tried{.name = "try", .input = read_input(request.values, problem.signature)};
  start_precompiling_headers(plan.recipes(), Cache());
  auto [built, solutions] = build_all(problem, request.settings, {plan});
  if (const auto cause = Rules(built).objection(tried.input))
    fail("that is not a valid input: {}", *cause);
  if (built.reference) tried.expected = try_to_solve(built, tried.input).value_or(Value{});
  // One call gains nothing by sharing a process, and its time should be a fresh one's.
  solutions.front().solution.for_cases = Isolation::new_process;
  return run_cases(built, solutions.front(), {tried});
}

}  // namespace judge
