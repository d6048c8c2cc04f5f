#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "engine/grading.hpp"
#include "report/case_text.hpp"
#include "report/json_report.hpp"

namespace judge::cli {

Exit explain_command(const Options& options) {
  const auto problem = open_problem(options);
  const auto& signature = problem.signature;
  Case solved{.input = read_input(options, signature)};
  const Cache cache;
  const BuiltProblem built(problem, options.settings, cache);
  Rules rules(built);
  solved.expected = solve(built, solved.input, rules);
  const auto board = rules.explain(solved.input, solved.expected);
  std::optional<CaseResult> guess;
  if (options.answer)
    guess = grade_answer(solved, read_value(*options.answer, signature.result, "--answer"), rules);

  const bool wrong = guess && guess->verdict != Verdict::ac;
  if (options.json) {
    print(report::explanation_json(solved, board, guess, signature));
  } else if (wrong) {
    print(screen().paragraph("✗ WA: " + guess->diagnosis, 0, report::Tone::bad) +
          report::failure_text(*guess, signature, screen()));
  } else {
    if (guess) print(screen().paragraph("✓ AC: your answer is right.", 0, report::Tone::good));
    print(report::explanation_text(solved, board, signature, screen()));
  }
  return wrong ? Exit::failed : Exit::accepted;
}

}  // namespace judge::cli
