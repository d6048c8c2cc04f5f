#include "engine/growth.hpp"

#include <algorithm>

#include "engine/core/building.hpp"
#include "engine/core/selection.hpp"
#include "engine/growth/climb.hpp"
#include "exec/executor.hpp"

namespace judge {

GrowthResult measure_growth(const Problem& problem, const GrowthRequest& request,
                            const ShowActivity& show) {
  const BuildPlan plan(problem, solution_file(problem, request.file), request.settings, false);
  auto unanswered = problem;
  unanswered.reference.reset();
  const auto builds = build_all(unanswered, request.settings, {plan});
  const auto& built = builds.solutions.front();

  GrowthResult result{.compiled = false};
  if (built.program) {
    const os::Stopwatch running;
    Rules rules(builds.problem);
    const auto limits = builds.problem.limits_for(built.solution.debug);
    SharedProcess shared(built.solution.plain, limits, built.solution.for_cases);
    const auto call = [&](std::string_view input, const Limits& allowed, Care care) {
      auto execution = care == Care::survey ? shared.measure(input) : std::nullopt;
      if (execution && !breach_of(*execution, limits)) return std::move(*execution);
      auto fresh = call_fresh(shared.program(), input, allowed);
      shared.note_call_time(fresh.time_ms);
      return fresh;
    };
    result = climb_sizes(sized_inputs(problem, rules), {limits, request.budget_seconds, call,
                                                        [&] { return running.seconds(); }, show});
  }
  result.file = built.file;
  result.compiler_text = built.messages;
  result.unread = problem.unread;
  if (std::ranges::any_of(problem.constraints,
                          [](const Constraint& stated) { return !stated.assumed.empty(); }))
    result.notes.emplace_back("Some constraints in problem.json are only assumed; check them.");
  return result;
}

}  // namespace judge
