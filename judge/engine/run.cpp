#include "engine/run.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>

#include "builds/builder.hpp"
#include "builds/hash.hpp"
#include "engine/grading.hpp"
#include "exec/caller.hpp"
#include "os/files.hpp"
#include "os/parallel.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// Only a pass may come from a shared process.
CaseResult judge_case(const Case& stored, Caller& caller, const Limits& limits, Rules& rules) {
  const auto input = to_text(stored.input);
  if (const auto shared = caller.call_shared(input)) {
    if (auto result = grade(stored, *shared, limits, rules); result.verdict == Verdict::ac)
      return result;
  }
  return grade(stored, caller.call_fresh(input), limits, rules);
}

std::string gdb_command(const Cache& cache, const Program& program, const std::string& input) {
  const auto key = hash_of("replay " + input);
  if (!program.build.lasting || !cache.remember(key, input + '\n')) return "";
  return fmt::format("gdb -q -ex run -ex 'bt 15' --args {} replay {}",
                     shell_word(program.command.front()),
                     shell_word((cache.folder() / key).string()));
}

}  // namespace

RunResult run_cases(const BuiltProblem& built, const Path& file, const Compiled& compiled,
                    const std::vector<Case>& cases, const RunPlan& plan) {
  RunResult run{.file = os::shown(file),
                .compiled = compiled.program.has_value(),
                .compiler_text = compiled.messages};
  for (const auto& stored : cases) run.cases.push_back({.stored = stored});
  if (!compiled.program) return run;

  const auto& program = *compiled.program;
  const auto limits = built.limits_for(program);
  std::vector<std::size_t> order(cases.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(
      order, {}, [&](std::size_t i) { return std::pair(!plan.first.contains(cases[i].name), i); });
  std::atomic<std::size_t> next{0};
  std::mutex reporting;
  os::run_workers(std::min<std::size_t>(built.settings.jobs, cases.size()),
                  [&](const auto& abandoned) {
                    Caller caller(program, limits, program.language->for_cases);
                    Rules rules(built);
                    for (auto turn = next++; turn < order.size() && !abandoned; turn = next++) {
                      auto& result = run.cases[order[turn]];
                      result = judge_case(result.stored, caller, limits, rules);
                      const bool timed_out =
                          result.verdict == Verdict::tle || result.time_ms > limits.seconds * 1000;
                      if (timed_out && !plan.keep_going) next = order.size();
                      const std::scoped_lock lock(reporting);
                      if (plan.on_case) plan.on_case(order[turn], result);
                    }
                  });
  return run;
}

std::optional<CrashStudy> study_crash(const BuiltProblem& built, const Program& solution,
                                      const RunResult& result) {
  const auto failures = result.failures();
  const auto crash = std::ranges::find(failures, Verdict::re, &CaseResult::verdict);
  if (crash == failures.end() || solution.language->debug_flags.empty()) return std::nullopt;
  const auto input = to_text((*crash)->stored.input);
  CrashStudy study{.case_name = (*crash)->stored.name};
  try {
    const auto debuggable =
        solution.debug
            ? solution
            : build({built.problem, solution.file, {built.settings.build.compiler, true}},
                    built.cache)
                  .program;
    if (!debuggable) return std::nullopt;
    study.gdb_command = gdb_command(built.cache, *debuggable, input);
    if (solution.debug) return study;
    const auto limits = built.limits_for(*debuggable);
    const auto breach =
        breach_of(Caller(*debuggable, limits, Isolation::new_process).call_fresh(input), limits);
    study.finding = breach ? breach->message
                           : "It does not crash, so the fault depends on the optimizer or on a "
                             "value that was never set.";
  } catch (const Error& error) {
    // The verdict stands without this help.
    study.finding = fmt::format("It could not be run: {}", error.what());
  }
  return study;
}

}  // namespace judge
