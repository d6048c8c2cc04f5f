#include "engine/strength.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "engine/problem_place.hpp"
#include "engine/setup.hpp"
#include "report/json_report.hpp"
#include "report/strength_html.hpp"
#include "report/strength_text.hpp"

namespace judge::cli {
namespace {

struct StrengthOptions {
  StrengthRequest request;
  CommonOptions common;
  std::string html;
};

Exit strength_command(const StrengthOptions& options) {
  require_report_name(options.html);
  const auto& paths = options.request.paths;
  const auto problem = open_problem(options.common.problem, paths.empty() ? "" : paths.front());
  mention_missing_guards();
  const auto result =
      measure_strength(problem, options.request, LiveLine(!options.common.json).shower());
  if (!options.html.empty()) write_report(options.html, report::strength_page(result, problem));
  if (!options.common.json) name_problem(problem);
  print(options.common.json ? report::strength_json(result, problem.label())
                            : report::strength_text(result, problem.signature, screen()));
  return exit_of(result.verdict());
}

}  // namespace

void declare_strength(Command& group) {
  const auto options = std::make_shared<StrengthOptions>();
  auto& request = options->request;
  auto command = group.add("strength", say("Find the mistakes that the cases miss"),
                           "case strength " + example_file() + " --save",
                           [options] { return strength_command(*options); });
  command.option("PATH", "", request.paths, say("Files or folders (default: solution/)"))
      .flag("--save", request.save, say("Store the fewest cases that catch them"));
  add_case_file_flag(command, request.case_file);
  add_budget_flags(command, request.budget);
  add_cases_flag(command, request.cases);
  command.option("--html", "FILE", options->html,
                 say("Write a page with each mistake on its line"));
  add_limit_flags(command, request.settings);
  add_build_flags(command, request.settings);
  add_common_flags(command, options->common);
}

}  // namespace judge::cli
