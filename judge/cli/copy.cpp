#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "engine/command_line.hpp"
#include "engine/editor_files.hpp"
#include "engine/starting.hpp"
#include "text/format.hpp"

namespace judge::cli {
namespace {

struct CopyOptions {
  std::string folder;
  bool no_spoilers = false;
};

Exit copy_command(const CopyOptions& options) {
  const auto& folder = options.folder;
  copy_bundled_problem(folder, !options.no_spoilers);
  for (const auto& note : write_editor_files(folder)) print_error(note);
  print(screen().paragraph(fmt::format(
            "Copied the archery problem to {}. Work in that folder, or name it:", folder)) +
        fmt::format("    {}\n", command_line({"run", "--watch"}, folder)));
  return Exit::accepted;
}

}  // namespace

void declare_copy(Command& program) {
  const auto options = std::make_shared<CopyOptions>();
  program
      .add("copy", "Make a writable copy of the archery problem", "copy archery",
           [options] { return copy_command(*options); })
      .option("DIR", "", options->folder, "The folder to make")
      .required()
      .flag("--no-spoilers", options->no_spoilers,
            "Leave out the answers and mistakes of solution/");
}

}  // namespace judge::cli
