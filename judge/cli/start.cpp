#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "engine/command_line.hpp"
#include "engine/problem_place.hpp"
#include "engine/setup.hpp"
#include "engine/starting.hpp"
#include "text/error.hpp"

namespace judge::cli {
namespace {

struct StartOptions {
  std::string file;
  std::string problem;
};

Exit start_command(const StartOptions& options) {
  const auto next = command_line({"run", as_argument(options.file), "--watch"}, options.problem);
  if (!write_starter(open_problem(options.problem, options.file), options.file))
    fail("{file} exists, and was left as it is; choose another name, or go on with `{command}`",
         options.file, next);
  print(screen().offer(
      say("Wrote {file}. Edit it, and have it judged on every save:", options.file), next));
  return Exit::accepted;
}

}  // namespace

void declare_start(Command& program) {
  const auto options = std::make_shared<StartOptions>();
  auto command =
      program.add("start", say("Write the site's empty starter"), "start " + example_file(),
                  [options] { return start_command(*options); });
  command
      .option("FILE", "", options->file, say("Ends in {extensions}", language_facts().extensions))
      .required();
  add_problem_flag(command, options->problem);
}

}  // namespace judge::cli
