#include "engine/verify.hpp"

#include "builds/precompiled_headers.hpp"
#include "engine/core/completion.hpp"
#include "engine/core/selection.hpp"
#include "engine/sweep/hazards.hpp"
#include "store/case_writer.hpp"
#include "text/message.hpp"

namespace judge {
namespace {

void save_counterexample(VerifyResult& result, const CaseResult& failure, const Problem& problem,
                         const Path& file) {
  CaseWriter writer(problem, file);
  const auto& large = failure.stored.large;
  if (const auto* twin = large && writer.holds(*large)
                             ? writer.named(failure.stored.name)
                             : writer.holder_of(failure.stored.input.text())) {
    result.saved = *twin;
    return;
  }
  auto added = failure.stored;
  added.name = writer.free_name("counterexample");
  added.tags = {"counterexample"};
  if (large) added.tags.emplace_back(Case::efficiency_tag);
  if (!added.has_answer()) added.tags.emplace_back(Case::unanswered_tag);
  added.note = as_utf8(say("{file} got {verdict} here.", Path(result.file).filename().string(),
                           code_of(failure.verdict))
                           .shown());
  added.place = file;
  writer.add(added);
  writer.commit();
  result.saved = added;
  result.newly_saved = true;
  result.saving_notes = notes_on_case_file(problem, file);
}

}  // namespace

VerifyResult verify(const Problem& problem, const VerifyRequest& request,
                    const VerifyListener& listener) {
  const auto file = solution_file(problem, request.file);
  const auto case_file = request.save ? file_for_new_cases(problem, request.case_file) : Path();
  auto cases = load_stored_cases(problem, "");
  const BuildPlan plan(problem, file, request.settings, true);
  start_precompiling_headers(plan.recipes(), Cache());
  auto [built, solutions] = build_all(problem, request.settings, {plan});
  solutions.front().solution.checks_every_input = request.all_hazards;
  prepare_cases(built, cases);
  built.hints.add_examples(cases);

  const auto table = AnswerTable::of(built, listener.on_activity);
  auto result = verify_with_hazards(built, solutions.front(), table, cases,
                                    {request.budget, request.count_all, listener.on_progress});
  if (const auto& found = result.counterexample;
      problem.has_kinder_site && found && found->stored.tags.empty() &&
      (found->verdict == Verdict::tle || found->verdict == Verdict::mle ||
       found->crash == Crash::stack_overflow)) {
    result.notes.emplace_back(
        say("This input is valid, but the site's tests are kinder: most solutions that it accepts "
            "break the limits on such an input too."));
  }
  listener.on_verdict(result);
  if (request.save && result.counterexample)
    save_counterexample(result, *result.counterexample, problem, case_file);
  return result;
}

}  // namespace judge
