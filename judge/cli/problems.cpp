#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "engine/command_line.hpp"
#include "engine/library.hpp"
#include "report/library_report.hpp"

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
    print(screen().offer(
        say("The library has no such problem. Save its page in a file, and import that:"),
        command_line({"new", "DIR", "--from", "page.txt"})));
  } else {
    print(report::library_text(found, screen()) +
          screen().offer(
              say("Judge your solution with:"),
              command_line({"verify", "mine.py"}, found.size() == 1 ? found[0].number : "NUMBER")));
  }
  return Exit::accepted;
}

}  // namespace

void declare_problems(Command& program) {
  const auto options = std::make_shared<ProblemsOptions>();
  program
      .add("problems", say("List the problems that come with the judge"), "problems 주차",
           [options] { return problems_command(*options); })
      .option("WORD", "", options->words, say("Only those whose number, title or set has it"))
      .flag("--json", options->json, say("Print one JSON document"));
}

}  // namespace judge::cli
