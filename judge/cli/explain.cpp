#include "engine/explain.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "engine/problem_place.hpp"
#include "report/case_text.hpp"
#include "report/json_report.hpp"

namespace judge::cli {
namespace {

struct ExplainOptions {
  ExplainRequest request;
  CommonOptions common;
};

Exit explain_command(const ExplainOptions& options) {
  const auto problem = open_problem(options.common.problem);
  const auto& signature = problem.signature;
  const auto [solved, board, guess] = explain(problem, options.request);
  const bool wrong = guess && guess->verdict != Verdict::ac;
  if (options.common.json) {
    print(report::explanation_json(solved, board, guess, signature));
  } else if (wrong) {
    print(screen().paragraph("✗ WA: " + guess->diagnosis, 0, report::Tone::bad) +
          report::failure_text(*guess, signature, screen()));
  } else {
    if (guess) print(screen().paragraph(say("✓ AC: your answer is right."), 0, report::Tone::good));
    print(report::explanation_text(solved, board, signature, screen()));
  }
  return wrong ? Exit::failed : Exit::accepted;
}

}  // namespace

void declare_explain(Command& program) {
  const auto options = std::make_shared<ExplainOptions>();
  auto command = program.add("explain", say("Show the answer to the input VALUE..., and why"),
                             "explain 5 '[2,1,1,1,0,0,0,0,0,0,0]'",
                             [options] { return explain_command(*options); });
  command.values(options->request.values)
      .option("--answer", "VALUE", options->request.guess, say("Judge this answer"));
  add_build_flags(command, options->request.settings);
  add_common_flags(command, options->common);
}

}  // namespace judge::cli
