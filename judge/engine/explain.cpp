#include "engine/explain.hpp"

#include "engine/core/building.hpp"
#include "engine/core/grading.hpp"
#include "engine/core/selection.hpp"

namespace judge {

Explanation explain(const Problem& problem, const ExplainRequest& request) {
  Explanation explanation;
  auto& solved = explanation.solved;
  solved.input = read_input(request.values, problem.signature);
  const auto built = build_all(problem, request.settings).problem;
  Rules rules(built);
  solved.expected = solve(built, solved.input, rules);
  explanation.board = rules.explain(solved.input, solved.expected);
  if (request.guess)
    explanation.guess = grade_answer(
        solved, read_value(*request.guess, problem.signature.result, "--answer"), rules);
  return explanation;
}

}  // namespace judge
