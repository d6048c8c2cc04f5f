#include "engine/export.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "engine/problem_place.hpp"
#include "report/export_report.hpp"
#include "text/format.hpp"

namespace judge::cli {
namespace {

struct ExportOptions {
  ExportRequest request;
  CommonOptions common;
};

Exit export_command(const ExportOptions& options) {
  const auto made =
      export_solution(open_problem(options.common.problem, options.request.file), options.request);
  if (options.common.json) {
    print(report::export_json(made));
  } else if (made.output.empty()) {
    print(prints_to_terminal() ? printable_lines(made.text) : made.text);
  } else {
    print(report::export_text(made, screen()));
  }
  return Exit::accepted;
}

}  // namespace

void declare_export(Command& program) {
  const auto options = std::make_shared<ExportOptions>();
  auto& request = options->request;
  auto command = program.add(
      "export", say("Make a file that runs by itself, to debug in an IDE"),
      fmt::format("export {} --case example-1 --output {}", example_file(), example_file("debug")),
      [options] { return export_command(*options); });
  add_solution_argument(command, request.file);
  command.option("--output", "FILE", request.output, say("Write it here, in place of printing it"));
  add_selection_flags(command, request.cases);
  add_build_flags(command, request.settings);
  add_common_flags(command, options->common);
}

}  // namespace judge::cli
