#include "cli/shared_flags.hpp"

#include "cli/console.hpp"
#include "engine/setup.hpp"

namespace judge::cli {

void ReportFiles::require_safe_names() const {
  require_report_name(junit);
  require_report_name(html);
}

std::string example_file(const char* stem) { return stem + language_facts().main_extension; }

void add_solution_argument(Command& command, std::string& file) {
  command.option("FILE", "", file,
                 say("The solution (default: solution/{file})", example_file("solution")));
}

void add_problem_flag(Command& command, std::string& problem) {
  command.option("--problem", "DIR|NUMBER", problem, say("The problem's folder, or its number"));
}

void add_common_flags(Command& command, CommonOptions& common) {
  add_problem_flag(command, common.problem);
  command.flag("--json", common.json, say("Print one JSON document"));
}

void add_build_flags(Command& command, Settings& settings) {
  const auto facts = language_facts();
  settings.show_compiling = show_on_error_stream;
  command
      .number("--jobs", "N", settings.jobs, 1, 256, say("Processes at once (default: one a core)"))
      .option("--compiler", "PROGRAM", settings.compiler,
              say("The {languages} compiler (default: {compiler})", facts.names_with_debug,
                  facts.main_compiler))
      .option("--define", "NAME[=VALUE]", settings.defines,
              say("A macro for {languages}; may be repeated", facts.names_with_debug));
}

void add_limit_flags(Command& command, Settings& settings) {
  command
      .number("--time-limit", "SECONDS", settings.seconds, Limits::least_seconds,
              Limits::most_seconds, say("For one call (default: the problem's, 10)"))
      .number("--memory-limit", "MB", settings.memory_mb, Limits::least_memory_mb,
              Limits::most_memory_mb, say("For one call (default: the problem's, 2048)"));
}

void add_judging_flags(Command& command, Settings& settings) {
  add_limit_flags(command, settings);
  command.flag("--debug", settings.debug,
               say("Build {languages} with sanitizers, and show the line",
                   language_facts().names_with_debug));
  add_build_flags(command, settings);
}

void add_cases_flag(Command& command, std::string& path) {
  command.option("--cases", "PATH", path, say("A case file or folder, in place of cases/"));
}

void add_selection_flags(Command& command, CaseChoice& choice) {
  add_cases_flag(command, choice.path);
  command.option("--case", "NAME", choice.names, say("Only this case; may be repeated"))
      .option("--tag", "TAG", choice.tags, say("Only cases with this tag; may be repeated"));
}

void add_report_flags(Command& command, bool& keep_going, ReportFiles& files) {
  command.flag("--keep-going", keep_going, say("Run every case, after a time-out too"))
      .option("--junit", "FILE", files.junit, say("Write a JUnit report"))
      .option("--html", "FILE", files.html, say("Write a page with every failure"));
}

void add_budget_flags(Command& command, Budget& budget, const Message& help) {
  command.number("--budget", "SECONDS", budget.seconds, 0, 1e9, help)
      .flag("--restart", budget.restart, say("Forget earlier progress"));
}

void add_case_file_flag(Command& command, std::string& file) {
  command.option("--file", "FILE", file, say("Store here (default: cases/custom.json)"));
}

}  // namespace judge::cli
