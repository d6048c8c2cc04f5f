#include "engine/run.hpp"

#include <algorithm>

#include "builds/precompiled_headers.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/run_display.hpp"
#include "cli/workspace.hpp"
#include "engine/audit.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "os/watcher.hpp"
#include "report/html.hpp"
#include "report/json_report.hpp"
#include "report/junit.hpp"
#include "report/run_text.hpp"
#include "store/case_file.hpp"
#include "text/error.hpp"

namespace judge::cli {
namespace {

std::string command_for_case(const Options& options, const Path& file, const std::string& name) {
  const auto& settings = options.settings;
  Words words{"run", as_argument(file), "--case", name};
  if (name.starts_with('-')) words = {"run", as_argument(file), "--case=" + name};
  if (!options.cases.empty()) words.insert(words.end(), {"--cases", as_argument(options.cases)});
  if (!settings.build.compiler.empty())
    words.insert(words.end(), {"--compiler", settings.build.compiler});
  if (settings.seconds)
    words.insert(words.end(), {"--time-limit", fmt::format("{}", *settings.seconds)});
  if (settings.memory_mb)
    words.insert(words.end(), {"--memory-limit", std::to_string(*settings.memory_mb)});
  if (settings.build.debug) words.emplace_back("--debug");
  return command_line(options, words);
}

std::string next_step(const Options& options, const Problem& problem, const Path& file,
                      const RunResult& run) {
  if (options.watch || run.cases.size() == 1) return "";
  if (const auto failures = run.failures(); !failures.empty()) {
    return "Run this case again:\n    " +
           command_for_case(options, file, failures.front()->stored.name) + '\n';
  }
  if (!run.compiled || !problem.reference) return "";
  return "Cases are only a sample. Next: " + command_line(options, {"verify", as_argument(file)}) +
         '\n';
}

/// What one round of --watch hands to the next.
struct Memory {
  std::set<std::string> failed;
  std::vector<Path> headers;
};

Exit judge_once(const Options& options, const Problem& problem, const Path& file,
                const Recipe& recipe, const Cache& cache, Memory& memory) {
  const auto stored = load_some_cases(options, problem);
  const auto cases = select_cases(options, stored);
  const BuiltProblem built(problem, options.settings, cache, {recipe});
  require_sound_cases(built, stored);
  const auto& compiled = built.compiled.front();
  if (compiled.program) {
    memory.headers = compiled.program->build.dependencies;
    std::erase_if(memory.headers,
                  [](const Path& header) { return header.string().starts_with("/usr/"); });
  }

  RunDisplay display(options, cases);
  const auto on_case = [&](std::size_t position, const CaseResult& result) {
    if (is_failure(result.verdict)) memory.failed.insert(result.stored.name);
    if (result.verdict == Verdict::ac) memory.failed.erase(result.stored.name);
    display.show(position, result);
  };
  auto run = run_cases(built, file, compiled, cases,
                       {options.keep_going || options.blind, memory.failed, on_case});
  display.finish();

  const auto say = [&](const std::string& text) { print(options.json ? "" : text); };
  if (options.blind) {
    for (std::size_t i = 0; i < run.cases.size(); ++i)
      run.cases[i] = report::blinded(run.cases[i], i);
    say((run.compiled ? "" : report::compiler_text(run.compiler_text, false, screen())) +
        report::blind_score(run));
  } else {
    // The verdict first: the study takes another build.
    say(report::run_text(run, problem.signature, screen()));
    if (compiled.program) run.crash_study = study_crash(built, *compiled.program, run);
    say(run.crash_study ? report::crash_study_text(*run.crash_study, screen())
                        : next_step(options, problem, file, run));
  }
  if (!options.junit.empty())
    os::write_file(options.junit, report::run_junit(run, problem.signature));
  if (!options.html.empty())
    os::write_file(options.html, report::html_page({{{.run = run}}}, problem));
  if (options.json) print(report::run_json(run, problem.signature));
  return run.verdict() == Verdict::ac ? Exit::accepted : Exit::failed;
}

[[noreturn]] void watch(const Options& options, const Problem& first_problem, const Path& file,
                        const Cache& cache) {
  Memory memory;
  os::Watcher watcher([&] {
    std::vector<Path> files{file, options.cases};
    std::error_code unreadable;
    for (const auto& folder : {first_problem.cases_folder(), Path(options.cases)}) {
      for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        if (!entry.path().filename().string().starts_with('.')) files.push_back(entry.path());
      }
    }
    return files;
  });
  for (;; watcher.wait_for_change()) {
    print(prints_to_terminal() ? "\x1b[H\x1b[2J" : "\n");
    bool finished = true;
    try {
      const auto problem = open_problem(options);
      const Recipe recipe(problem, file, options.settings.build);
      start_precompiling_headers(recipe, cache);
      finished = watcher.run_until_change(
          [&] { judge_once(options, problem, file, recipe, cache, memory); });
    } catch (const std::runtime_error& error) {
      print_error(error.what());
    }
    watcher.include(memory.headers);
    if (finished)
      print(screen().paragraph(fmt::format("Watching {}. Ctrl-C stops.", file.string()), 0,
                               report::Tone::faint));
  }
}

}  // namespace

Exit run_command(const Options& options) {
  if (options.watch && options.json)
    fail("--watch has no end, so it cannot print one JSON document; leave out --json");
  const auto problem = open_problem(options);
  const auto file = solution_file(options, problem);
  const Cache cache;
  mention_missing_guards(cache);
  if (options.watch) watch(options, problem, file, cache);
  const Recipe recipe(problem, file, options.settings.build);
  start_precompiling_headers(recipe, cache);
  Memory memory;
  return judge_once(options, problem, file, recipe, cache, memory);
}

}  // namespace judge::cli
