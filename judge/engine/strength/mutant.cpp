#include "engine/strength/mutant.hpp"

#include "builds/hash.hpp"
#include "engine/core/grading.hpp"
#include "engine/sweep/stored_inputs.hpp"
#include "engine/sweep/verification.hpp"
#include "os/interrupt.hpp"
#include "syntax/mutations.hpp"

namespace judge {
namespace {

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
  return hash_of_parts({"fate", id_, mutant.original->built.solution.plain->id(),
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
  auto problem = built_;
  if (!once.remembers) problem.settings.jobs = 1;
  const auto swept = sweep(problem, file.solution, stored, once);
  if (!swept.failure && swept.status.remaining > 0) return;
  built_.cache.remember(key_of(mutant),
                        swept.failure ? hash_of_case(swept.failure->stored) : cases_id_);
  mutant.fate = swept.failure ? Fate::caught : Fate::survived;
}

bool MutantJudge::is_the_mutations_fault(const Mutant& mutant, const CaseResult& failure) const {
  if (mutant.mutation.line == 0) return true;
  Grader grader(built_, mutant.original->built.solution);
  const auto own = grader.judge(failure.stored);
  return !is_failure(own.verdict) &&
         (failure.verdict != Verdict::tle || 2 * own.time_ms <= 1000 * grader.limits.seconds);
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
  auto problem = built_;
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
