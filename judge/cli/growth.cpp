#include "engine/growth.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "engine/problem_place.hpp"
#include "engine/setup.hpp"
#include "report/growth_html.hpp"
#include "report/growth_json.hpp"
#include "report/growth_text.hpp"

namespace judge::cli {
namespace {

struct GrowthOptions {
  GrowthRequest request;
  CommonOptions common;
  std::string html;
};

Exit growth_command(const GrowthOptions& options) {
  require_report_name(options.html);
  const auto problem = open_problem(options.common.problem, options.request.file);
  mention_missing_guards();
  const LiveLine live(!options.common.json);
  const auto result = measure_growth(problem, options.request, live.shower());
  live.show("");
  if (!options.html.empty()) write_report(options.html, report::growth_html(result, problem));
  if (!options.common.json) name_problem(problem);
  print(options.common.json ? report::growth_json(result, problem.label())
                            : report::growth_text(result, screen()));
  return exit_of(result.verdict());
}

}  // namespace

void declare_growth(Command& program) {
  const auto options = std::make_shared<GrowthOptions>();
  auto& request = options->request;
  auto command = program.add("growth", say("Measure time and memory up to the largest input"),
                             "growth " + example_file() + " --html growth.html",
                             [options] { return growth_command(*options); });
  add_solution_argument(command, request.file);
  command
      .number("--budget", "SECONDS", request.budget_seconds, 0, 1e9,
              say("Project after this long (default: 10; 0: never)"))
      .option("--html", "FILE", options->html, say("Write a page with plots"));
  add_judging_flags(command, request.settings);
  add_common_flags(command, options->common);
}

}  // namespace judge::cli
