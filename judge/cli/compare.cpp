#include "engine/compare.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "engine/setup.hpp"
#include "report/comparison_text.hpp"
#include "report/html.hpp"
#include "report/json_report.hpp"
#include "report/junit.hpp"
#include "report/verify_text.hpp"

namespace judge::cli {
namespace {

struct CompareOptions {
  CompareRequest request;
  CommonOptions common;
  ReportFiles reports;
};

Exit compare_command(const CompareOptions& options) {
  const auto& [junit, html] = options.reports;
  options.reports.require_safe_names();
  const auto& paths = options.request.paths;
  const auto problem = open_problem(options.common.problem, paths.empty() ? "" : paths.front());
  mention_missing_guards();
  const LiveLine live(!options.common.json);
  const auto on_progress = [&, width = screen().width](const std::string& label,
                                                       const VerifyStatus& status) {
    live.show(clip(label + report::progress_line(status, {false, width}), width - 1));
  };
  const auto comparison = compare(problem, options.request, live.shower(), on_progress);

  if (!junit.empty()) write_report(junit, report::comparison_junit(comparison, problem.signature));
  if (!html.empty()) write_report(html, report::html_page(comparison, problem));
  print(options.common.json ? report::comparison_json(comparison, problem.signature)
                            : report::comparison_text(comparison, problem.signature, screen()));
  return exit_of(comparison.verdict());
}

}  // namespace

void declare_compare(Command& program) {
  const auto options = std::make_shared<CompareOptions>();
  auto& request = options->request;
  auto command = program.add("compare", "Judge many solutions side by side",
                             "compare " + example_file() + " study-group/ --verify",
                             [options] { return compare_command(*options); });
  command.option("PATH", "", request.paths, "Files or folders (default: solution/)")
      .flag("--verify", request.verify, "Also judge each on every valid input");
  add_budget_flags(command, request.budget);
  add_selection_flags(command, request.cases);
  add_report_flags(command, request.keep_going, options->reports);
  add_judging_flags(command, request.settings);
  add_common_flags(command, options->common);
}

}  // namespace judge::cli
