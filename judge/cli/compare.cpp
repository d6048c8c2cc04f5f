#include "engine/compare.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "engine/setup.hpp"
#include "report/comparison_text.hpp"
#include "report/html.hpp"
#include "report/json_report.hpp"
#include "report/junit.hpp"
#include "report/survey_html.hpp"
#include "report/survey_text.hpp"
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
  mention_missing_guards();
  const LiveLine live(!options.common.json);
  const auto on_sweep = [&, width = screen().width](const std::string& label,
                                                    const VerifyStatus& status) {
    live.show(
        clip(label + report::progress_line(status, {false, width, speaks_korean()}), width - 1));
  };
  const auto on_stop = [&](std::size_t done, std::size_t problems) {
    live.show("");
    print_error(say("stopped after {done} of {total} problems; the next call goes on from there",
                    done, problems));
  };
  auto request = options.request;
  request.problem = options.common.problem;
  const auto survey = compare(request, {live.shower(), on_sweep, on_stop});

  const auto* only = survey.problems.size() == 1 ? &survey.problems.front() : nullptr;
  if (!junit.empty()) write_report(junit, report::comparison_junit(survey));
  if (!html.empty())
    write_report(html, only != nullptr ? report::html_page(*only) : report::survey_page(survey));
  if (options.common.json) {
    print(report::comparison_json(survey));
  } else {
    print(only != nullptr ? report::comparison_text(*only, screen())
                          : report::survey_text(survey, screen()));
  }
  return exit_of(survey.verdict());
}

}  // namespace

void declare_compare(Command& program) {
  const auto options = std::make_shared<CompareOptions>();
  auto& request = options->request;
  auto command = program.add("compare", say("Judge many solutions side by side"),
                             "compare " + example_file() + " study-group/ --verify",
                             [options] { return compare_command(*options); });
  command
      .option("PATH", "", request.paths, say("Files, folders or repositories (default: solution/)"))
      .flag("--verify", request.verify, say("Also judge each on every valid input"));
  add_budget_flags(command, request.budget,
                   say("For each file (default: 60, or 2 for many problems)"));
  add_selection_flags(command, request.cases);
  add_report_flags(command, request.keep_going, options->reports);
  add_judging_flags(command, request.settings);
  add_common_flags(command, options->common);
}

}  // namespace judge::cli
