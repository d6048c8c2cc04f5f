#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "engine/command_line.hpp"
#include "engine/editor_files.hpp"
#include "engine/new_problem.hpp"
#include "report/counts.hpp"
#include "report/import_report.hpp"
#include "text/format.hpp"

namespace judge::cli {
namespace {

struct NewOptions {
  NewRequest request;
  bool json = false;
};

std::string next_steps(const NewProblem& made, const std::string& folder) {
  const auto examples = report::example_count(made.examples);
  if (made.solutions.empty()) {
    return screen().offer(
        say("Made {folder} with {examples}. Edit {file}, and have it judged on every save:", folder,
            examples, made.starter.string()),
        command_line({"run", "--watch"}, folder));
  }
  auto text = screen().paragraph(say_n(
      made.solutions.size(),
      "Made {folder} with {examples}, and copied {count} solution from beside the page:",
      "Made {folder} with {examples}, and copied {count} solutions from beside the page:", folder,
      examples));
  for (const auto& solution : made.solutions)
    text +=
        fmt::format("    {}\n", printable(command_line({"run", as_argument(solution)}, folder)));
  return text;
}

std::string page_text(const NewProblem& made) {
  const auto& problem = made.problem;
  if (problem.number.empty()) return report::import_text(made, screen());
  return screen().paragraph(
      say("This is {title}, problem {number} of the library. The folder has its constraints, "
          "reference and cases.",
          problem.title, problem.number));
}

Exit new_command(const NewOptions& options) {
  const auto& request = options.request;
  if ((request.from == "-" || request.examples == "-") && isatty(STDIN_FILENO) != 0)
    print_error(request.from == "-" ? say("paste the page, then press Enter and Ctrl-D")
                                    : say("paste the table, then press Enter and Ctrl-D"));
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
      .add("new", say("Make a folder for another problem"), "new sum --from page.txt",
           [options] { return new_command(*options); })
      .option("DIR", "", request.folder, say("The folder to make"))
      .required()
      .option("--from", "PATH", request.from,
              say("The page: its text, HTML, README or folder; or -"))
      .option("--signature", "TEXT", request.signature,
              say("The first line of the site's starter, in any language"))
      .option("--examples", "FILE", request.examples,
              say("Without a page: the example table, or -"))
      .option("--reference", "FILE", request.reference, say("A plain, correct solution"))
      .flag("--no-library", request.no_library,
            say("Read the page even if the library has the problem"))
      .flag("--json", options->json, say("Print one JSON document"));
}

}  // namespace judge::cli
