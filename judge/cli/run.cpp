#include "engine/run.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/run_display.hpp"
#include "cli/shared_flags.hpp"
#include "engine/command_line.hpp"
#include "engine/export.hpp"
#include "engine/problem_place.hpp"
#include "engine/setup.hpp"
#include "report/blind_text.hpp"
#include "report/evidence_text.hpp"
#include "report/html.hpp"
#include "report/json_report.hpp"
#include "report/junit.hpp"
#include "report/run_text.hpp"
#include "text/error.hpp"

namespace judge::cli {
namespace {

struct RunOptions {
  RunRequest request;
  CommonOptions common;
  ReportFiles reports;
  bool watch = false;
  bool blind = false;
  bool verbose = false;
};

std::string command_for_case(const RunOptions& options, const Path& file, const std::string& name) {
  auto words = words_for_case("run", file, name, options.request.cases);
  std::ranges::copy(flags_of(options.request.settings, true), std::back_inserter(words));
  return command_line(words, options.common.problem);
}

/// For the failure that is shown in full, unless gdb is offered for it.
std::string way_into_debugger(const RunOptions& options, const RunResult& run) {
  const auto failures = run.failures();
  if (failures.empty()) return "";
  const auto& shown = *failures.front();
  const bool has_gdb = run.crash_study && !run.crash_study->gdb_command.empty();
  if (shown.verdict != Verdict::wa && (shown.verdict != Verdict::re || has_gdb)) return "";
  auto words = words_for_case("export", run.file, shown.stored.name, options.request.cases);
  std::ranges::copy(flags_of(options.request.settings, false), std::back_inserter(words));
  words.insert(words.end(), {"--output", free_export_name(run.file)});
  return screen().offer(say("Debug it in any IDE:"), command_line(words, options.common.problem));
}

std::string next_step(const RunOptions& options, const Problem& problem, const Path& file,
                      const RunResult& run) {
  if (options.watch || run.cases.size() == 1) return "";
  if (const auto failures = run.failures(); !failures.empty()) {
    return screen().offer(say("Run this case again:"),
                          command_for_case(options, file, failures.front()->stored.name));
  }
  if (!run.compiled || !problem.reference) return "";
  const auto command = command_line({"verify", as_argument(file)}, problem.named_as);
  const auto line = say("Cases are only a sample. Next: {command}", command).shown();
  if (display_width(line) <= screen().width) return printable(line) + '\n';
  return screen().offer(say("Cases are only a sample. Next:"), command);
}

class RunReporter : public RunListener {
 public:
  explicit RunReporter(const RunOptions& options) : options_(options) {}

  void on_start(const Problem& problem, const std::vector<Case>& cases) override {
    problem_ = problem;
    if (!options_.common.json && !options_.blind) name_problem(problem);
    display_ = std::make_unique<RunDisplay>(
        RunStyle{options_.common.json, options_.blind, options_.verbose}, problem_.signature,
        cases);
  }

  void on_case(std::size_t position, const CaseResult& result) override {
    display_->show(position, result);
  }

  void on_verdict(const RunResult& run) override {
    display_->finish();
    if (options_.common.json) return;
    if (!options_.blind) {
      print(report::run_text(run, problem_.signature, screen(), display_->shown_failure()));
      return;
    }
    print((run.compiled ? "" : report::compiler_text(run.compiler_text, false, screen())) +
          report::blind_score(run));
    // Apart from the site's lines.
    for (const auto& sentences : report::gap_sentences(report::blinded(run).evidence()))
      print_error(sentences);
  }

  void on_end(const RunResult& run) override {
    if (options_.blind) {
      write_reports(report::blinded(run));
      return;
    }
    if (!options_.common.json) {
      if (!run.crash_study) print(next_step(options_, problem_, run.file, run));
      print(way_into_debugger(options_, run));
      if (run.crash_study) print(report::crash_study_text(*run.crash_study, screen()));
    }
    write_reports(run);
  }

 private:
  void write_reports(const RunResult& run) const {
    const auto& [junit, html] = options_.reports;
    if (!junit.empty()) write_report(junit, report::run_junit(run, problem_.signature));
    if (!html.empty()) write_report(html, report::html_page({problem_.label(), {{.run = run}}}));
    if (options_.common.json) print(report::run_json(run, problem_.label()));
  }

  const RunOptions& options_;
  Problem problem_;
  std::unique_ptr<RunDisplay> display_;
};

Exit run_command(RunOptions options) {
  if (options.watch && options.common.json)
    fail("--watch has no end, so it cannot print one JSON document; leave out --json");
  options.reports.require_safe_names();
  options.request.keep_going |= options.blind;
  options.request.study_crash = !options.blind;
  const auto problem = open_problem(options.common.problem, options.request.file);
  mention_missing_guards();
  RunReporter reporter(options);
  if (!options.watch) return exit_of(run(problem, options.request, reporter));
  const auto on_waiting = [](const Path& file) {
    print(screen().paragraph(say("Watching {file}. Ctrl-C stops.", file.string()), 0,
                             report::Tone::faint));
  };
  watch(problem, options.request, reporter,
        {[] { print(prints_to_terminal() ? "\x1b[H\x1b[2J" : "\n"); }, print_error, on_waiting});
}

}  // namespace

void declare_run(Command& program) {
  const auto options = std::make_shared<RunOptions>();
  auto& request = options->request;
  auto command = program.add("run", say("Judge one file on the cases"),
                             "run " + example_file() + " --tag tie-break",
                             [options] { return run_command(*options); });
  add_solution_argument(command, request.file);
  command.flag("--watch", options->watch, say("Judge again on every save"))
      .flag("--blind", options->blind, say("An exam: only the site's result lines"))
      .flag("--verbose", options->verbose, say("A line for every case, and what it printed"));
  add_selection_flags(command, request.cases);
  add_report_flags(command, request.keep_going, options->reports);
  add_judging_flags(command, request.settings);
  add_common_flags(command, options->common);
}

}  // namespace judge::cli
