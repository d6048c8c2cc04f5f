#include "engine/verify.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "engine/problem_place.hpp"
#include "report/json_report.hpp"
#include "report/verify_text.hpp"

namespace judge::cli {
namespace {

struct VerifyOptions {
  VerifyRequest request;
  CommonOptions common;
};

Exit verify_command(const VerifyOptions& options) {
  const auto problem = open_problem(options.common.problem, options.request.file);
  const bool json = options.common.json;
  mention_missing_guards();
  const LiveLine live(!json);
  const auto on_progress = [&, screen = screen()](const VerifyStatus& status) {
    live.show(report::progress_line(status, screen));
  };
  const auto on_verdict = [&](const VerifyResult& result) {
    live.show("");
    if (json) return;
    name_problem(problem);
    print(report::verify_text(result, problem.signature, screen()));
  };
  VerifyListener listener{live.shower(), on_progress, on_verdict};
  if (json || !prints_to_terminal()) listener.on_progress = nullptr;
  const auto result = verify(problem, options.request, listener);
  print(json ? report::verify_json(result, problem.label()) : report::saved_text(result, screen()));
  return exit_of(result.verdict());
}

}  // namespace

void declare_verify(Command& program) {
  const auto options = std::make_shared<VerifyOptions>();
  auto& request = options->request;
  auto command = program.add("verify", say("Judge one file on every valid input"),
                             "verify " + example_file() + " --save",
                             [options] { return verify_command(*options); });
  add_solution_argument(command, request.file);
  command.flag("--all", request.count_all, say("Count every failure"))
      .flag("--hazards", request.all_hazards, say("Look for hazards on every input, more slowly"))
      .flag("--save", request.save, say("Store the failing input as a case"));
  add_case_file_flag(command, request.case_file);
  add_budget_flags(command, request.budget);
  add_judging_flags(command, request.settings);
  add_common_flags(command, options->common);
}

}  // namespace judge::cli
