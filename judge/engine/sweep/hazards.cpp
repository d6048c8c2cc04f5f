#include "engine/sweep/hazards.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/grading.hpp"
#include "engine/sweep/verification.hpp"
#include "exec/guarded_program.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// Without the expected answer that may follow the arguments.
List input_in(std::string_view request, const Signature& signature) {
  auto input = parse_answer(request).get<List>();
  input.resize(signature.parameters.size());
  return input;
}

class HazardStudy {
 public:
  HazardStudy(const BuiltProblem& built, const BuiltSolution& file, Program sanitized)
      : signature_(built.problem.signature),
        file_(file),
        sanitized_(std::move(sanitized)),
        limits_(built.limits_for(true)) {}

  /// The plain build must be right on the input. Empty if the sanitizers see nothing.
  std::optional<Hazard> study(const std::string& input, double seconds) {
    limits_.seconds = seconds;
    auto execution = run(input, {});
    if (execution.ending == Ending::returned) execution = find_unset_block(input, execution);
    if (execution.ending != Ending::crashed || execution.crash == Crash::stack_overflow)
      return std::nullopt;
    return Hazard{execution.line, execution.detail, input_in(input, signature_)};
  }

 private:
  [[nodiscard]] Execution run(const std::string& input, const Words& environment) const {
    return call_fresh(*guarded(sanitized_, environment), input, limits_);
  }

  /// The sanitizer fills new blocks with garbage. If that changes the answer, this finds the fewest
  /// blocks that must be cleared, and stops where the last of them is allocated.
  Execution find_unset_block(const std::string& input, const Execution& filled) {
    const auto plain = call_fresh(*file_.solution.plain, input, limits_);
    if (plain.ending != Ending::returned || filled.answer == plain.answer)
      return {Ending::returned};
    const auto clearing = [](long blocks) { return fmt::format("JUDGE_CLEAR_BLOCKS={}", blocks); };
    const auto is_enough = [&](long blocks) {
      return run(input, {clearing(blocks)}).answer == plain.answer;
    };
    long too_few = 0;
    long enough = 1L << 24;
    if (!is_enough(enough)) return {Ending::returned};
    while (enough - too_few > 1) {
      const auto blocks = std::min((2 * too_few) + 16, std::midpoint(too_few, enough));
      (is_enough(blocks) ? enough : too_few) = blocks;
    }
    return run(input, {clearing(enough), "JUDGE_STOP_AT_LAST_CLEARED=1"});
  }

  const Signature& signature_;
  const BuiltSolution& file_;
  Program sanitized_;
  Limits limits_;
};

void add_hazard(std::vector<Hazard>& hazards, Hazard found) {
  const auto twin = std::ranges::find(hazards, found.line, &Hazard::line);
  if (twin == hazards.end()) {
    hazards.push_back(std::move(found));
  } else if (std::is_lt(compare_size(found.input, twin->input))) {
    *twin = std::move(found);
  }
}

std::vector<Hazard> find_hazards(const BuiltProblem& built, const BuiltSolution& file,
                                 const Suspicions& suspicions, std::span<const Case> probes) {
  constexpr double probing_seconds = 3;
  std::vector<Hazard> hazards;
  std::optional<HazardStudy> study;
  auto unexplained = suspicions.input_by_site;
  try {
    const bool needed = !unexplained.empty() || !probes.empty();
    if (const auto sanitized =
            needed && file.program ? debug_build(built, *file.program) : std::nullopt)
      study.emplace(built, file, *sanitized);
    std::erase_if(unexplained, [&](const auto& suspicion) {
      const auto hazard =
          study ? study->study(suspicion.second, built.own_limits().seconds) : std::nullopt;
      if (hazard) add_hazard(hazards, *hazard);
      return hazard.has_value();
    });
    const os::Stopwatch probing;
    for (const auto& stored : probes) {
      if (!study || probing.seconds() > probing_seconds) break;
      const auto request = file.solution.request(stored.input.text(), stored.expected.text());
      if (auto hazard = study->study(request, 1)) add_hazard(hazards, std::move(*hazard));
    }
  } catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch): the verdict stands without lines.
  } catch (const Error&) {        // NOLINT(bugprone-empty-catch): so it does without sanitizers.
  }
  for (const auto& [site, input] : unexplained) {
    add_hazard(hazards,
               {0, say("A build that checks indexes and fills new memory fails here; try --debug."),
                input_in(input, built.problem.signature)});
  }
  std::ranges::sort(hazards, {}, &Hazard::line);
  return hazards;
}

}  // namespace

VerifyResult verify_with_hazards(const BuiltProblem& built, const BuiltSolution& file,
                                 const std::optional<AnswerTable>& table,
                                 const std::vector<Case>& cases, const SweepPlan& plan) {
  VerifyResult result{.compiled = false};
  if (file.program) {
    auto found = verify_solution(built, file.solution, table, cases, plan);
    result = std::move(found.result);
    const bool probes = file.solution.checked && !file.solution.sees_every_access &&
                        !result.counterexample && found.has_judged_stored;
    result.hazards = find_hazards(built, file, found.suspicions,
                                  std::span(cases).first(probes ? cases.size() : 0));
    if (found.suspicions.checks_ended)
      result.notes.emplace_back(say(
          "The checked build stopped on many inputs, so the search for more hazards ended early."));
  }
  if (table) result.status.total = table->size();
  result.file = file.file;
  result.compiler_text = file.messages;
  return result;
}

}  // namespace judge
