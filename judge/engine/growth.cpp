#include "engine/growth.hpp"

#include <algorithm>

#include "engine/core/building.hpp"
#include "engine/core/selection.hpp"
#include "engine/growth/climb.hpp"
#include "exec/executor.hpp"
#include "inputs/draw.hpp"
#include "text/message.hpp"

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
    // Answers are not checked, so the plain build is all that runs.
    auto survey_limits = limits;
    if (request.budget_seconds > 0)
      survey_limits.seconds =
          std::min(limits.seconds, std::max(0.05, 0.6 * request.budget_seconds));
    Executor survey({.plain = built.solution.plain, .for_cases = built.solution.for_cases},
                    survey_limits);
    const auto call = [&](std::string_view input, const Limits& allowed, Care care) {
      return care == Care::survey ? survey.call(input, [](std::string_view) { return true; })
                                  : call_fresh(*built.solution.plain, input, allowed);
    };
    result = climb_sizes(sized_inputs(problem, rules), {limits, request.budget_seconds, call,
                                                        [&] { return running.seconds(); }, show});
  }
  result.file = built.file;
  result.compiler_text = built.messages;
  result.unread = problem.unread;
  if (problem.constraints.assumes_anything())
    result.notes.emplace_back(
        say("Some constraints in problem.json are only assumed; check them."));
  if (built.program && !result.shortfall && !unstated_constraints(problem).empty() &&
      !Rules(builds.problem).enumerate(0, 0)) {
    result.notes.push_back(say(
        "problem.json does not state every limit, so the problem may allow a size above {size}.",
        with_commas(result.largest)));
  }
  return result;
}

}  // namespace judge
