#include "engine/strength/mutant.hpp"

#include "builds/hash.hpp"
#include "engine/core/case_run.hpp"
#include "engine/core/grading.hpp"
#include "engine/sweep/stored_inputs.hpp"
#include "engine/sweep/verification.hpp"
#include "os/interrupt.hpp"
#include "syntax/mutations.hpp"

namespace judge {
namespace {

/// A mutant gets at least this many times its original's slowest case.
constexpr double time_multiple = 10;
constexpr double least_seconds = 0.05;

std::string hash_of_case(const Case& stored) {
  return hash_of(stored.input.text() + stored.expected.text());
}

}  // namespace

MutantJudge::MutantJudge(const BuiltProblem& built, const std::vector<Case>& cases,
                         const std::optional<AnswerTable>& table, bool restart)
    : built_(built), cases_(cases), table_(table), restart_(restart) {
  const auto limits = built.limits_for(false);
  id_ = hash_of_parts({built.id(), fmt::format("{} {}", limits.seconds, limits.memory_mb)});
  for (const auto& stored : cases) case_hashes_.insert(hash_of_case(stored));
  cases_id_ = hash_of_parts({case_hashes_.begin(), case_hashes_.end()});
}

void MutantJudge::set_limit(Original& original) const {
  // Remembered, since progress is kept for one limit.
  const auto key =
      hash_of_parts({"mutants' limits", id_, cases_id_, original.built.solution.plain->id()});
  auto text = restart_ ? std::nullopt : built_.cache.recall(key);
  if (!text) {
    const double slowest = run_cases(built_, original.built, cases_).time_ms() / 1000;
    const os::Stopwatch starting;
    const auto first = cases_.empty()
                           ? Execution{}
                           : call_fresh(*original.built.solution.plain, cases_.front().input.text(),
                                        built_.own_limits());
    const double start = 0.1 + (2 * std::max(0.0, starting.seconds() - (first.time_ms / 1000)));
    text = to_text(List{{std::max(least_seconds, time_multiple * slowest)}, {start}});
    built_.cache.remember(key, *text);
  }
  const auto measured = parse_answer(*text).get<List>();
  auto& problem = original.for_mutants.emplace(built_);
  problem.settings.jobs = 1;
  problem.settings.seconds =
      std::min(built_.limits_for(false).seconds, measured.at(0).get<double>());
  problem.start_seconds = measured.at(1).get<double>();
}

BuiltSolution MutantJudge::build(const Mutant& mutant, bool worth_keeping) const {
  const auto& plan = mutant.original->plan;
  if (mutant.mutation.line == 0) return mutant.original->built;
  auto changed =
      plan.with_text(mutated(plan.plain.text, mutant.mutation, plan.plain.language->source.syntax),
                     built_.problem.signature);
  changed.plain.worth_keeping = worth_keeping;
  return build_solution(built_, changed);
}

std::string MutantJudge::key_of(const Mutant& mutant) const {
  const auto& change = mutant.mutation;
  return hash_of_parts({"mutant", id_, mutant.original->built.solution.plain->id(),
                        std::to_string(change.offset), change.before, change.after});
}

/// The note is empty for one that does not compile. Otherwise it is the hash of the case that
/// caught it, or that of all the cases that it survived.
Fate MutantJudge::recall(const Mutant& mutant) const {
  const auto note = restart_ ? std::nullopt : built_.cache.recall(key_of(mutant));
  if (!note) return Fate::untried;
  if (note->empty()) return Fate::not_compiled;
  if (case_hashes_.contains(*note)) return Fate::caught;
  return *note == cases_id_ ? Fate::survived : Fate::untried;
}

void MutantJudge::judge_on_cases(Mutant& mutant, const SweepPlan& plan) const {
  mutant.fate = recall(mutant);
  if (mutant.fate != Fate::untried || plan.is_spent()) return;
  const auto file = build(mutant, false);
  if (!file.program) {
    built_.cache.remember(key_of(mutant), "");
    mutant.fate = Fate::not_compiled;
    return;
  }
  StoredInputs stored(cases_);
  auto once = plan;
  once.remembers = mutant.mutation.line == 0;
  const auto swept = sweep(mutant.problem(built_), file.solution, stored, once);
  if (!swept.failure && swept.status.remaining > 0) return;
  built_.cache.remember(key_of(mutant),
                        swept.failure ? hash_of_case(swept.failure->stored) : cases_id_);
  mutant.fate = swept.failure ? Fate::caught : Fate::survived;
}

bool MutantJudge::is_the_mutations_fault(const Mutant& mutant, const CaseResult& failure) const {
  if (mutant.mutation.line == 0) return true;
  const auto limits = built_.limits_for(false);
  Executor executor(mutant.original->built.solution, limits);
  Rules rules(built_);
  const auto own = judge_case(failure.stored, executor, limits, rules);
  const double allowed_ms = 1000 * mutant.problem(built_).limits_for(false).seconds;
  return own.verdict == Verdict::ac &&
         (failure.verdict != Verdict::tle || time_multiple * own.time_ms <= allowed_ms);
}

void MutantJudge::judge_on_inputs(Mutant& mutant, double seconds, int jobs) const {
  if (!mutant.built) mutant.built = build(mutant, true);
  const auto& file = *mutant.built;
  mutant.is_settled = true;
  if (!file.program) return;
  const auto& original = mutant.original->built;
  if (mutant.original->is_verified && original.program && file.solution.variations.empty() &&
      has_same_code(*file.program, *original.program)) {
    mutant.fate = Fate::equivalent;
    return;
  }
  auto problem = mutant.problem(built_);
  problem.settings.jobs = jobs;
  const SweepPlan plan{{seconds, restart_ && !std::exchange(mutant.was_swept, true)}};
  auto result = verify_solution(problem, file.solution, table_, {}, plan).result;
  mutant.is_settled = !plan.is_spent() && !os::interrupted();
  if (result.counterexample && is_the_mutations_fault(mutant, *result.counterexample)) {
    mutant.fate = Fate::missed;
    mutant.counterexample = std::move(result.counterexample);
    mutant.smallest = result.smallest;
    mutant.is_settled = result.smallest || !table_;
  } else if (result.verdict() == Verdict::ac) {
    mutant.fate = Fate::equivalent;
    mutant.is_settled = true;
  } else if (result.counterexample || result.suspect) {
    mutant.is_settled = true;
  }
}

}  // namespace judge
