#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "os/files.hpp"
#include "text/error.hpp"

namespace judge::cli {

Exit start_command(const Options& options) {
  const Path file = options.target;
  const auto starter = language_of(file).starter(open_problem(options).signature);
  const auto next = command_line(options, {"run", as_argument(file), "--watch"});
  if (!os::create_file(file, starter))
    fail("{} exists, and was left as it is; choose another name, or go on with `{}`", file.string(),
         next);
  print(screen().paragraph(
            fmt::format("Wrote {}. Edit it, and have it judged on every save:", file.string())) +
        "    " + next + '\n');
  return Exit::accepted;
}

}  // namespace judge::cli
