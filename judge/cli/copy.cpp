#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "engine/command_line.hpp"
#include "engine/editor_files.hpp"
#include "engine/library.hpp"
#include "engine/problem_place.hpp"
#include "engine/starting.hpp"
#include "text/error.hpp"

namespace judge::cli {
namespace {

struct CopyOptions {
  std::string folder;
  std::string number;
  bool no_spoilers = false;
};

Exit copy_command(const CopyOptions& options) {
  const auto& folder = options.folder;
  const auto problem =
      open_problem(options.number.empty() ? bundled_problem() : Path(options.number));
  if (!options.number.empty() && problem.number.empty())
    fail("{name} is a folder, not a problem of the library; copy it as you would any folder",
         options.number);
  copy_problem(problem, folder, !options.no_spoilers);
  for (const auto& note : write_editor_files(folder)) print_error(note);
  print(screen().offer(
      say("Copied {title} to {folder}. Work in that folder, or name it:", problem.title, folder),
      command_line({"run", "--watch"}, folder)));
  return Exit::accepted;
}

}  // namespace

void declare_copy(Command& program) {
  const auto options = std::make_shared<CopyOptions>();
  program
      .add("copy", say("Make a writable copy of a bundled problem"), "copy archery",
           [options] { return copy_command(*options); })
      .option("DIR", "", options->folder, say("The folder to make"))
      .required()
      .option("--problem", "NUMBER", options->number,
              say("A problem of the library (default: archery)"))
      .flag("--no-spoilers", options->no_spoilers,
            say("Leave out the answers and mistakes of solution/"));
}

}  // namespace judge::cli
