// Flags that several commands take.
#pragma once

#include "cli/command.hpp"
#include "engine/choices.hpp"

namespace judge::cli {

struct CommonOptions {
  std::string problem;
  bool json = false;
};

struct ReportFiles {
  std::string junit;
  std::string html;

  /// Throws if one would overwrite a solution or a case file.
  void require_safe_names() const;
};

/// A solution's name for an example in a help text.
std::string example_file(const char* stem = "mine");

void add_solution_argument(Command& command, std::string& file);
void add_problem_flag(Command& command, std::string& problem);
void add_common_flags(Command& command, CommonOptions& common);
/// --jobs, --compiler and --define.
void add_build_flags(Command& command, Settings& settings);
void add_limit_flags(Command& command, Settings& settings);
/// Those of the two above, and --debug.
void add_judging_flags(Command& command, Settings& settings);
void add_cases_flag(Command& command, std::string& path);
/// That, --case and --tag.
void add_selection_flags(Command& command, CaseChoice& choice);
void add_report_flags(Command& command, bool& keep_going, ReportFiles& files);
void add_budget_flags(Command& command, Budget& budget,
                      const Message& help = say("Stop after this long (default: 60; 0: never)"));
void add_case_file_flag(Command& command, std::string& file);

}  // namespace judge::cli
