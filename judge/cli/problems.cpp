#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "engine/command_line.hpp"
#include "engine/library.hpp"
#include "report/library_report.hpp"
#include "text/format.hpp"

namespace judge::cli {
namespace {

struct ProblemsOptions {
  Words words;
  bool json = false;
};

Exit problems_command(const ProblemsOptions& options) {
  const auto found = library_problems(join(options.words, " "));
  if (options.json) {
    print(report::library_json(found));
  } else if (found.empty()) {
    print(screen().paragraph(
              "The library has no such problem. Save its page in a file, and import that:") +
          fmt::format("    {}\n", command_line({"new", "DIR", "--from", "page.txt"})));
  } else {
    print(report::library_text(found, screen()) + "Judge your solution with:\n" +
          fmt::format("    {}\n", command_line({"verify", "mine.py"},
                                               found.size() == 1 ? found[0].number : "NUMBER")));
  }
  return Exit::accepted;
}

}  // namespace

void declare_problems(Command& program) {
  const auto options = std::make_shared<ProblemsOptions>();
  program
      .add("problems", "List the problems that come with the judge", "problems 주차",
           [options] { return problems_command(*options); })
      .option("WORD", "", options->words, "Only those whose number, title or set has it")
      .flag("--json", options->json, "Print one JSON document");
}

}  // namespace judge::cli
