#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "engine/command_line.hpp"
#include "engine/editor_files.hpp"
#include "engine/new_problem.hpp"
#include "report/import_report.hpp"
#include "text/format.hpp"

namespace judge::cli {
namespace {

struct NewOptions {
  NewRequest request;
  bool json = false;
};

std::string next_steps(const NewProblem& made, const std::string& folder) {
  const auto examples = counted(made.examples, "example");
  if (made.solutions.empty()) {
    return screen().paragraph(
               fmt::format("Made {} with {}. Edit {}, and have it judged on every save:", folder,
                           examples, made.starter.string())) +
           fmt::format("    {}\n", printable(command_line({"run", "--watch"}, folder)));
  }
  auto text =
      screen().paragraph(fmt::format("Made {} with {}, and copied {} from beside the page:", folder,
                                     examples, counted(made.solutions.size(), "solution")));
  for (const auto& solution : made.solutions)
    text +=
        fmt::format("    {}\n", printable(command_line({"run", as_argument(solution)}, folder)));
  return text;
}

std::string page_text(const NewProblem& made) {
  const auto& problem = made.problem;
  if (problem.number.empty()) return report::import_text(made, screen());
  return screen().paragraph(fmt::format(
      "This is {}, problem {} of the library. The folder has its constraints, reference and cases.",
      problem.title, problem.number));
}

Exit new_command(const NewOptions& options) {
  const auto& request = options.request;
  if ((request.from == "-" || request.examples == "-") && isatty(STDIN_FILENO) != 0)
    print_error(fmt::format("paste the {}, then press Enter and Ctrl-D",
                            request.from == "-" ? "page" : "table"));
  const auto made = make_problem(request);
  for (const auto& note : write_editor_files(request.folder)) print_error(note);
  if (options.json) {
    print(report::import_json(made));
  } else {
    print((request.from.empty() ? "" : page_text(made)) + next_steps(made, request.folder));
  }
  return Exit::accepted;
}

}  // namespace

void declare_new(Command& program) {
  const auto options = std::make_shared<NewOptions>();
  auto& request = options->request;
  program
      .add("new", "Make a folder for another problem", "new sum --from page.txt",
           [options] { return new_command(*options); })
      .option("DIR", "", request.folder, "The folder to make")
      .required()
      .option("--from", "PATH", request.from, "The page: its text, HTML, README or folder; or -")
      .option("--signature", "TEXT", request.signature,
              "The first line of the site's starter, in any language")
      .option("--examples", "FILE", request.examples, "Without a page: the example table, or -")
      .option("--reference", "FILE", request.reference, "A plain, correct solution")
      .flag("--no-library", request.no_library, "Read the page even if the library has the problem")
      .flag("--json", options->json, "Print one JSON document");
}

}  // namespace judge::cli
