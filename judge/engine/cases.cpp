#include "engine/cases.hpp"

#include "engine/core/audit.hpp"
#include "engine/core/building.hpp"
#include "engine/core/grading.hpp"
#include "engine/core/selection.hpp"
#include "engine/sweep/generation.hpp"
#include "store/json.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// The reference's answer, or the user's. If the reference refutes that, `change` says why.
Value expected_answer(const BuiltProblem& built, const AddRequest& request, const List& input,
                      CaseChange& change) {
  const auto& signature = built.problem.signature;
  Rules rules(built);
  if (!request.expected) {
    if (!built.reference)
      fail("this problem has no reference to find the answer; give it with --expected VALUE");
    return solve(built, input, rules);
  }
  if (const auto cause = rules.objection(input)) fail("that is not a valid input: {}", *cause);
  auto given = read_value(*request.expected, signature.result, "--expected");
  if (const auto cause = conform(given, signature.result, "--expected")) fail("{}", *cause);
  if (const auto answer = built.reference ? try_to_solve(built, input) : std::nullopt) {
    auto result = grade_answer({.input = input, .expected = *answer}, given, rules);
    if (result.verdict != Verdict::ac) change.refutation = std::move(result);
  }
  return given;
}

}  // namespace

CaseChange add_case(const Problem& problem, const AddRequest& request) {
  CaseChange change{file_for_new_cases(problem, request.file)};
  require_utf8(request.name + request.note + join(request.tags, ""), "--name, --tag or --note");
  const auto input = read_input(request.values, problem.signature);
  const auto expected =
      expected_answer(build_all(problem, request.settings).problem, request, input, change);
  if (change.refutation) return change;

  CaseWriter writer(problem, change.file);
  if (const auto* twin = writer.holder_of(to_text(input))) {
    if (!problem.reference && to_text(twin->expected) != to_text(expected)) {
      fail("{}: this input is stored with the answer {}; edit that case", twin->place,
           preview(twin->expected));
    }
    change.twin = *twin;
    return change;
  }
  const auto name = request.name.empty() ? writer.free_name("custom") : request.name;
  writer.add({name, input, expected, request.tags, request.note});
  writer.commit();
  change.added = writer.added();
  return change;
}

CaseChange generate_cases(const Problem& problem, const GenerateRequest& request,
                          const ShowActivity& show) {
  CaseChange change{file_for_new_cases(problem, request.file)};
  const auto built = build_all(problem, request.settings).problem;
  std::ignore = built.require_reference("case gen");
  const auto table = AnswerTable::of(built, show);
  if (table) change.notes = table->notes();

  CaseWriter writer(problem, change.file);
  add_generated_cases(built, table, request.count, request.seed, writer);
  writer.commit();
  change.added = writer.added();
  return change;
}

CaseCheck check_cases(const Problem& problem, const Path& path, const Settings& settings) {
  const auto cases = load_some_cases(problem, path);
  return audit_cases(build_all(problem, settings).problem, cases);
}

std::vector<Case> list_cases(const Problem& problem, const CaseChoice& choice) {
  return select_cases(problem, choice, load_some_cases(problem, choice.path));
}

}  // namespace judge
