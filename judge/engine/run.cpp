#include "engine/run.hpp"

#include <algorithm>

#include "builds/builder.hpp"
#include "builds/hash.hpp"
#include "builds/precompiled_headers.hpp"
#include "engine/core/case_run.hpp"
#include "engine/core/completion.hpp"
#include "engine/core/selection.hpp"
#include "engine/problem_place.hpp"
#include "exec/executor.hpp"
#include "exec/guarded_program.hpp"
#include "os/files.hpp"
#include "os/watcher.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

std::string gdb_command(const Cache& cache, const Program& program, const std::string& input) {
  const auto key = hash_of("replay " + input);
  if (!program.build.lasting || !cache.remember(key, input + '\n')) return "";
  return fmt::format("gdb -q -ex run -ex 'bt 15' --args {} replay {}",
                     shell_word(program.command.front()),
                     shell_word((cache.folder() / key).string()));
}

std::optional<CrashStudy> study_crash(const BuiltProblem& built, const Program& solution,
                                      const RunResult& result) {
  const auto failures = result.failures();
  const auto crash = std::ranges::find(failures, Verdict::re, &CaseResult::verdict);
  if (crash == failures.end()) return std::nullopt;
  const auto& input = (*crash)->stored.input.text();
  CrashStudy study{.case_name = (*crash)->stored.name};
  try {
    const auto debuggable = debug_build(built, solution);
    if (!debuggable) return std::nullopt;
    study.gdb_command = gdb_command(built.cache, *debuggable, input);
    if (solution.debug) return study;
    const auto limits = built.limits_for(true);
    const auto breach = breach_of(call_fresh(*guarded(*debuggable), input, limits), limits);
    study.cause = breach ? breach->message
                         : say("It does not crash, so the fault depends on the optimizer or on a "
                               "value that was never set.");
  } catch (const Error& error) {
    // The verdict stands without this help.
    study.cause = say("It could not be run: {cause}", message_of(error));
  }
  return study;
}

/// What one round of --watch hands to the next.
struct LastRound {
  std::set<std::string> failed;
  std::vector<Path> headers;
};

Verdict run_once(const Problem& problem, const RunRequest& request, const BuildPlan& plan,
                 RunListener& listener, LastRound& last) {
  auto stored = load_some_cases(problem, request.cases.path);
  const auto [built, solutions] =
      build_for_cases(problem, request.settings, {plan}, request.cases.path, stored);
  const auto cases = select_cases(problem, request.cases, std::move(stored));
  const auto& program = solutions.front().program;
  if (program) last.headers = program->build.dependencies;
  std::erase_if(last.headers,
                [](const Path& header) { return header.string().starts_with("/usr/"); });

  listener.on_start(problem, cases);
  const auto on_case = [&](std::size_t position, const CaseResult& result) {
    last.failed.erase(result.stored.name);
    if (is_failure(result.verdict)) last.failed.insert(result.stored.name);
    listener.on_case(position, result);
  };
  auto result =
      run_cases(built, solutions.front(), cases, {request.keep_going, last.failed, on_case});
  listener.on_verdict(result);
  if (program && request.study_crash) result.crash_study = study_crash(built, *program, result);
  listener.on_end(result);
  return result.verdict();
}

std::vector<Path> files_to_watch(const Problem& problem, const Path& file, const Path& cases) {
  std::vector<Path> files{file, cases};
  std::error_code unreadable;
  for (const auto& folder : {problem.cases, cases}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
      if (!entry.path().filename().string().starts_with('.')) files.push_back(entry.path());
    }
  }
  return files;
}

}  // namespace

Verdict run(const Problem& problem, const RunRequest& request, RunListener& listener) {
  const BuildPlan plan(problem, solution_file(problem, request.file), request.settings, false);
  start_precompiling_headers(plan.recipes(), Cache());
  LastRound last;
  return run_once(problem, request, plan, listener, last);
}

void watch(const Problem& problem, const RunRequest& request, RunListener& listener,
           const WatchListener& rounds) {
  const auto file = solution_file(problem, request.file);
  LastRound last;
  os::Watcher watcher([&] { return files_to_watch(problem, file, request.cases.path); });
  for (;; watcher.wait_for_change()) {
    rounds.on_round();
    bool finished = true;
    try {
      const auto current = open_problem(problem.named_as, request.file);
      const BuildPlan plan(current, file, request.settings, false);
      watcher.include(local_headers_of(file));
      start_precompiling_headers(plan.recipes(), Cache());
      finished =
          watcher.run_until_change([&] { run_once(current, request, plan, listener, last); });
      if (finished) warm_up_compiler(plan.plain, Cache());
    } catch (const std::runtime_error& error) {
      rounds.on_error(message_of(error));
    }
    watcher.include(last.headers);
    if (finished) rounds.on_waiting(file);
  }
}

}  // namespace judge
