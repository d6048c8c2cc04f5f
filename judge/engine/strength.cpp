#include "engine/strength.hpp"

#include "builds/precompiled_headers.hpp"
#include "engine/core/completion.hpp"
#include "engine/core/selection.hpp"
#include "engine/strength/campaign.hpp"
#include "engine/strength/catching_cases.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "store/case_writer.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

std::vector<BuildPlan> plans_to_mutate(const Problem& problem, const StrengthRequest& request,
                                       Messages& notes) {
  std::vector<BuildPlan> plans;
  for (const auto& file : solution_files(problem, request.paths)) {
    if (request.paths.empty() && expected_verdict(file) != Verdict::ac) continue;
    try {
      plans.emplace_back(problem, file, request.settings, false);
    } catch (const MissingToolchain& missing) {
      notes.push_back(
          say("{file} was skipped: {cause}.", os::shown(file).string(), message_of(missing)));
    }
  }
  return plans;
}

void tally(Fate fate, MutantCounts& counts) {
  switch (fate) {
    case Fate::caught:
      ++counts.caught;
      break;
    case Fate::missed:
      ++counts.missed;
      break;
    case Fate::equivalent:
      ++counts.equivalent;
      break;
    default:
      ++counts.undecided;
  }
}

void save_catching_cases(const BuiltProblem& built, std::vector<Case> cases, const Path& file,
                         StrengthResult& result) {
  CaseWriter writer(built.problem, file);
  for (auto& made : cases) {
    // It may be stored outside the cases that --cases chose.
    if (const auto* twin = writer.holder_of(made.input.text())) {
      result.saved.push_back(*twin);
      continue;
    }
    made.name = writer.free_name("strength");
    made.tags = {"hidden", "strength"};
    if (made.large) made.tags.emplace_back(Case::efficiency_tag);
    if (!made.has_answer()) made.tags.emplace_back(Case::unanswered_tag);
    writer.add(made);
    result.saved.push_back(writer.added().back());
  }
  writer.commit();
  for (const auto& note : notes_on_case_file(built.problem, file)) result.notes.push_back(note);
}

}  // namespace

StrengthResult measure_strength(const Problem& problem, const StrengthRequest& request,
                                const ShowActivity& show) {
  StrengthResult result;
  const auto case_file = request.save ? file_for_new_cases(problem, request.case_file) : Path();
  auto cases = load_stored_cases(problem, request.cases);
  const auto plans = plans_to_mutate(problem, request, result.notes);
  std::vector<Recipe> recipes;
  recipes.reserve(plans.size());
  for (const auto& plan : plans) recipes.push_back(plan.plain);
  show(say_n(plans.size(), "Building {count} solution", "Building {count} solutions"));
  // In the background, headers hardly get a core while the mutants that need them are built.
  if (!recipes.empty()) precompile_headers({recipes.front()}, Cache());
  start_precompiling_headers(recipes, Cache());
  const auto [built, solutions] = build_all(problem, request.settings, plans);
  built.require_reference(say("case strength needs a reference solution"));
  prepare_cases(built, cases);
  std::vector<Original> originals;
  for (std::size_t i = 0; i < plans.size(); ++i) {
    if (solutions[i].program) {
      originals.push_back({plans[i], solutions[i]});
    } else {
      result.notes.push_back(say("{file} was skipped: it does not compile.", solutions[i].file));
    }
  }
  if (originals.empty())
    fail("there is no solution to mutate; name a correct one. {notes}", joined(result.notes, " "));
  const auto table = AnswerTable::of(built, show);
  result.listed = table.has_value();

  const MutantJudge judge(built, cases, table, request.budget.restart);
  const auto mutants = judge_mutants(built, judge, originals, request.budget, show);
  for (const auto& original : originals)
    result.files.push_back({original.built.file, original.plan.plain.text});
  std::vector<const Mutant*> missed;
  for (const auto& mutant : mutants) {
    auto& file = result.files[mutant.original - originals.data()];
    tally(mutant.fate, file.counts);
    tally(mutant.fate, result.counts);
    if (!mutant.counterexample) continue;
    missed.push_back(&mutant);
    result.missed.push_back({file.file, mutant.mutation, *mutant.counterexample, mutant.smallest});
  }
  if (request.save && !missed.empty() && !os::interrupted()) {
    show(say("Choosing the fewest cases"));
    save_catching_cases(built, catching_cases(built, table, missed), case_file, result);
    show("");
  }
  return result;
}

}  // namespace judge
