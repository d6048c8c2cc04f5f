#include "cli/options.hpp"

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "os/parallel.hpp"
#include "text/error.hpp"

namespace judge::cli {
namespace {

/// CLI::Range would let NaN through, and spells its limits with six decimals.
CLI::Validator between(double least, double most) {
  return {[=](const std::string& text) {
            const double number = std::strtod(text.c_str(), nullptr);
            return number >= least && number <= most
                       ? ""
                       : fmt::format("give a number from {} to {}", least, most);
          },
          ""};
}

/// Declares one command.
class Command {
 public:
  Command(CLI::App& parent, Options& options, const char* name, Exit (*action)(const Options&),
          const char* job, const char* example)
      : app_(*parent.add_subcommand(name, job)), options_(options) {
    app_.footer(std::string("Example:\n  judge ") + example + '\n');
    app_.callback([&options, action, &app = app_] {
      if (options.command == nullptr) options.command = action;
      if (app.get_allow_extras()) options.arguments = app.remaining();
    });
  }

  [[nodiscard]] CLI::App& app() const { return app_; }

  Command& flag(const char* name, bool& target, const char* help) {
    app_.add_flag(name, target, help);
    return *this;
  }

  template <class Target>
  Command& option(const char* name, const char* value, Target& target, const char* help) {
    last_ = app_.add_option(name, target, help)->type_name(value);
    if (name[0] == '-') last_->allow_extra_args(false)->option_text(value);
    return *this;
  }

  template <class Number>
  Command& number(const char* name, const char* value, Number& target, double least, double most,
                  const char* help) {
    option(name, value, target, help).last_->check(between(least, most));
    return *this;
  }

  Command& required() {
    last_->required();
    return *this;
  }

  /// Left as they are, since CLI11 would split a positional "[1,2]" at its commas.
  Command& values() {
    app_.allow_extras();
    return *this;
  }

  Command& problem() {
    return option("--problem", "DIR", options_.problem, "The problem's folder");
  }

  Command& common() {
    return problem()
        .number("--jobs", "N", options_.settings.jobs, 1, 256,
                "Processes at once (default: one a core)")
        .option("--compiler", "PROGRAM", options_.settings.build.compiler,
                "The C++ compiler (default: g++)")
        .flag("--json", options_.json, "Print one JSON document");
  }

  Command& judging() {
    auto& settings = options_.settings;
    return number("--time-limit", "SECONDS", settings.seconds, Limits::least_seconds,
                  Limits::most_seconds, "For one call (default: the problem's, 10)")
        .number("--memory-limit", "MB", settings.memory_mb, Limits::least_memory_mb,
                Limits::most_memory_mb, "For one call (default: the problem's, 1024)")
        .flag("--debug", settings.build.debug, "Build C++ with sanitizers, and show the line")
        .common();
  }

  Command& cases() {
    return option("--cases", "PATH", options_.cases, "A case file or folder, in place of cases/");
  }

  Command& selection() {
    return cases()
        .option("--case", "NAME", options_.case_names, "Only this case; may be repeated")
        .option("--tag", "TAG", options_.tags, "Only cases with this tag; may be repeated");
  }

  Command& reports() {
    return flag("--keep-going", options_.keep_going, "Run every case, after a time-out too")
        .option("--junit", "FILE", options_.junit, "Write a JUnit report")
        .option("--html", "FILE", options_.html, "Write a page with every failure");
  }

  Command& budget() {
    return number("--budget", "SECONDS", options_.budget, 0, 1e9,
                  "Stop after this long (default: 60; 0: never)")
        .flag("--restart", options_.restart, "Forget earlier progress");
  }

  Command& case_file() {
    return option("--file", "FILE", options_.file, "Store here (default: cases/custom.json)");
  }

 private:
  CLI::App& app_;
  Options& options_;
  CLI::Option* last_ = nullptr;
};

void declare_judging(CLI::App& app, Options& options) {
  constexpr const char* file_help = "The solution (default: solution/solution.cpp)";
  Command(app, options, "run", run_command, "Judge one file on the cases",
          "run mine.cpp --tag tie-break")
      .option("FILE", "", options.target, file_help)
      .flag("--watch", options.watch, "Judge again on every save")
      .flag("--blind", options.blind, "An exam: only the site's result lines")
      .flag("--verbose", options.verbose, "A line for every case, and what it printed")
      .selection()
      .reports()
      .judging();
  Command(app, options, "verify", verify_command, "Judge one file on every valid input",
          "verify mine.cpp --save")
      .option("FILE", "", options.target, file_help)
      .flag("--all", options.all, "Count every failure")
      .flag("--save", options.save, "Store the failing input as a case")
      .case_file()
      .budget()
      .judging();
  Command(app, options, "compare", compare_command, "Judge many solutions side by side",
          "compare mine.cpp port.py --verify")
      .option("PATH", "", options.arguments, "Files or folders (default: solution/)")
      .flag("--verify", options.verify, "Also judge each on every valid input")
      .budget()
      .selection()
      .reports()
      .judging();
  Command(app, options, "explain", explain_command,
          "Show the answer to the input VALUE..., and why", "explain 5 '[2,1,1,1,0,0,0,0,0,0,0]'")
      .values()
      .option("--answer", "VALUE", options.answer, "Judge this answer")
      .common();
}

void declare_cases(CLI::App& app, Options& options) {
  auto& group = Command(app, options, "case", nullptr, "Add, generate, check or list cases",
                        "case gen --count 20")
                    .app();
  group.require_subcommand(1);
  Command(group, options, "add", case_add_command, "Store the input VALUE... as a case",
          "case add 2 '[0,0,1,0,0,0,0,0,0,1,0]' --name two-rings")
      .values()
      .option("--name", "NAME", options.name, "Its name")
      .option("--tag", "TAG", options.tags, "A tag; may be repeated")
      .option("--note", "TEXT", options.note, "Why it matters")
      .option("--expected", "VALUE", options.answer, "Its answer (default: the reference's)")
      .case_file()
      .common();
  Command(group, options, "gen", case_gen_command, "Store new hidden-style cases",
          "case gen --count 50 --seed 7")
      .number("--count", "N", options.count, 1, 100'000, "How many (default: 20)")
      .number("--seed", "N", options.seed, 0, 9e18, "Which ones (default: 1)")
      .case_file()
      .common();
  Command(group, options, "check", case_check_command, "Validate the stored cases",
          "case check --cases mine.json")
      .cases()
      .common();
  Command(group, options, "list", case_list_command, "List the stored cases",
          "case list --tag edge")
      .selection()
      .problem()
      .flag("--json", options.json, "Print one JSON document");
}

void declare_setup(CLI::App& app, Options& options) {
  Command(app, options, "start", start_command, "Write the site's empty starter", "start mine.py")
      .option("FILE", "", options.target, "Ends in .cpp, .js, .java, .py or .swift")
      .required()
      .problem();
  Command(app, options, "new", new_command, "Make a folder for another problem",
          "new sum --signature 'int solution(vector<int> a)' --examples table.txt")
      .option("DIR", "", options.target, "The folder to make")
      .required()
      .option("--signature", "TEXT", options.signature, "The first line of the site's C++ starter")
      .required()
      .option("--examples", "FILE", options.examples, "The example table; - for standard input")
      .option("--reference", "FILE", options.reference, "A plain, correct solution");
  Command(app, options, "copy", copy_command, "Make a writable copy of the archery problem",
          "copy archery")
      .option("DIR", "", options.target, "The folder to make")
      .required();
  auto& cache = Command(app, options, "cache", cache_show_command,
                        "Show where the cache is, and its size", "cache clear")
                    .app();
  Command(cache, options, "clear", cache_clear_command, "Empty the cache", "cache clear");
}

}  // namespace

Options parse_options(int count, const char* const* arguments) {
  Options options;
  options.settings.jobs = os::available_cores();
  CLI::App app("A local judge for Programmers-style problems.", "judge");
  app.set_version_flag("--version", "judge " JUDGE_VERSION);
  app.require_subcommand(0, 1);
  app.get_formatter()->column_width(26);
  app.footer("Example:\n  judge start mine.cpp && judge run mine.cpp --watch\n");
  declare_judging(app, options);
  declare_cases(app, options);
  declare_setup(app, options);
  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return {};
  } catch (const CLI::ParseError& error) {
    std::string command = "judge";
    for (const auto* level = &app; !level->get_subcommands().empty();
         command += " " + level->get_name())
      level = level->get_subcommands().front();
    fail("{}; see `{} --help`", error.what(), command);
  }
  // `judge run --html mine.cpp` is an easy slip.
  for (const Path report : {options.junit, options.html}) {
    if (find_language(report) != nullptr || report.extension() == ".json") {
      fail("a report would overwrite {}; give it a name that ends in .html or .xml",
           report.string());
    }
  }
  if (options.command == nullptr) fail("name a command\n{}", app.help());
  return options;
}

}  // namespace judge::cli
