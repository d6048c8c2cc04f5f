#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "engine/problem_place.hpp"
#include "engine/try_input.hpp"
#include "report/json_report.hpp"
#include "report/run_text.hpp"

namespace judge::cli {
namespace {

struct TryOptions {
  TryRequest request;
  CommonOptions common;
};

Exit try_command(const TryOptions& options) {
  const auto problem = open_problem(options.common.problem, options.request.file);
  mention_missing_guards();
  auto request = options.request;
  request.on_terminal =
      !options.common.json && isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  const auto run = try_input(problem, request);
  if (!options.common.json) name_problem(problem);
  print(options.common.json ? report::try_json(run, problem.label())
                            : report::try_text(run, problem.signature, screen()));
  return exit_of(run.verdict());
}

}  // namespace

void declare_try(Command& program) {
  const auto options = std::make_shared<TryOptions>();
  auto command = program.add("try", say("Run a file on the input VALUE...; store nothing"),
                             "try " + example_file() + " 5 '[2,1,1,1,0,0,0,0,0,0,0]'",
                             [options] { return try_command(*options); });
  command.option("FILE", "", options->request.file, say("The solution"))
      .required()
      .values(options->request.values);
  add_judging_flags(command, options->request.settings);
  add_common_flags(command, options->common);
}

}  // namespace judge::cli
