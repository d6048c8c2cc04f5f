#include <fmt/core.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "engine/command_line.hpp"
#include "engine/new_problem.hpp"
#include "engine/setup.hpp"

namespace judge::cli {
namespace {

Exit new_command(const NewRequest& request) {
  if (request.examples == "-" && isatty(STDIN_FILENO) != 0)
    print_error("paste the table, then press Enter and Ctrl-D");
  const auto made = make_problem(request);
  print(screen().paragraph(fmt::format(
            "Made {} with {}. Edit {}, and have it judged on every save:", request.folder,
            counted(made.examples, "example"), made.starter.string())) +
        fmt::format("    {}\n", command_line({"run", "--watch"}, request.folder)));
  return Exit::accepted;
}

}  // namespace

void declare_new(Command& program) {
  const auto request = std::make_shared<NewRequest>();
  program
      .add("new", "Make a folder for another problem",
           "new sum --signature 'int solution(vector<int> a)' --examples table.txt",
           [request] { return new_command(*request); })
      .option("DIR", "", request->folder, "The folder to make")
      .required()
      .option("--signature", "TEXT", request->signature, "The first line of the site's starter")
      .required()
      .option("--examples", "FILE", request->examples, "The example table; - for standard input")
      .option("--reference", "FILE", request->reference, "A plain, correct solution");
}

}  // namespace judge::cli
