#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "engine/command_line.hpp"
#include "engine/starting.hpp"

namespace judge::cli {
namespace {

Exit copy_command(const std::string& folder) {
  copy_bundled_problem(folder);
  print(screen().paragraph(fmt::format(
            "Copied the archery problem to {}. Work in that folder, or name it:", folder)) +
        fmt::format("    {}\n", command_line({"run", "--watch"}, folder)));
  return Exit::accepted;
}

}  // namespace

void declare_copy(Command& program) {
  const auto folder = std::make_shared<std::string>();
  program
      .add("copy", "Make a writable copy of the archery problem", "copy archery",
           [folder] { return copy_command(*folder); })
      .option("DIR", "", *folder, "The folder to make")
      .required();
}

}  // namespace judge::cli
