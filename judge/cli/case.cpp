#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "engine/audit.hpp"
#include "engine/generation.hpp"
#include "engine/grading.hpp"
#include "report/case_text.hpp"
#include "report/json_report.hpp"
#include "store/json.hpp"
#include "text/error.hpp"

namespace judge::cli {
namespace {

/// The reference's answer, or the user's if the reference agrees or there is none.
Value expected_answer(const Options& options, const BuiltProblem& built, const List& input) {
  const auto& signature = built.problem.signature;
  Rules rules(built);
  if (!options.answer) {
    if (!built.reference)
      fail("this problem has no reference to find the answer; give it with --expected VALUE");
    return solve(built, input, rules);
  }
  if (const auto cause = rules.objection(input)) fail("that is not a valid input: {}", *cause);
  auto given = read_value(*options.answer, signature.result, "--expected");
  if (const auto cause = conform(given, signature.result, "--expected")) fail("{}", *cause);
  const auto answer = built.reference ? try_to_solve(built, input) : std::nullopt;
  if (!answer) return given;
  const auto result = grade_answer({.input = input, .expected = *answer}, given, rules);
  if (result.verdict == Verdict::ac) return given;
  fail(
      "the reference disagrees with --expected, so nothing was stored; correct it or leave it "
      "out\n{}",
      report::failure_text(result, signature, {}));
}

void report_added(const Options& options, const CaseWriter& writer, const Signature& signature,
                  const std::string& sentence) {
  print(options.json ? report::cases_json(writer.added(), signature)
                     : screen().paragraph(sentence));
}

}  // namespace

Exit case_add_command(const Options& options) {
  const auto problem = open_problem(options);
  const auto file = file_for_new_cases(options, problem);
  require_utf8(options.name + options.note + join(options.tags, ""), "--name, --tag or --note");
  const auto input = read_input(options, problem.signature);
  const Cache cache;
  const auto expected =
      expected_answer(options, BuiltProblem(problem, options.settings, cache), input);

  CaseWriter writer(problem, file);
  if (const auto* twin = writer.holder_of(to_text(input))) {
    if (!problem.reference && to_text(twin->expected) != to_text(expected)) {
      fail("{}: this input is stored with the answer {}; edit that case", twin->place,
           preview(twin->expected));
    }
    report_added(options, writer, problem.signature,
                 fmt::format("This input is already stored as {} ({}), so nothing was added.",
                             twin->name, twin->place));
    return Exit::accepted;
  }
  const auto name = options.name.empty() ? writer.free_name("custom") : options.name;
  writer.add({name, input, expected, options.tags, options.note});
  writer.commit();
  report_added(options, writer, problem.signature,
               fmt::format("Stored {} in {}, with the answer {}.", name, file.string(),
                           preview(expected, 60)));
  return Exit::accepted;
}

Exit case_gen_command(const Options& options) {
  const auto problem = open_problem(options);
  const auto file = file_for_new_cases(options, problem);
  const Cache cache;
  const BuiltProblem built(problem, options.settings, cache);
  std::ignore = built.require_reference("case gen");
  const auto table = answer_table(options, built);

  CaseWriter writer(problem, file);
  generate_cases(built, table, options.count, options.seed, writer);
  writer.commit();
  const auto added = writer.added().size();
  report_added(options, writer, problem.signature,
               fmt::format("Stored {} in {}.{}", counted(added, "new case"), file.string(),
                           added < options.count ? " No more new inputs were found." : ""));
  return Exit::accepted;
}

Exit case_check_command(const Options& options) {
  const auto problem = open_problem(options);
  const auto cases = load_some_cases(options, problem);
  const Cache cache;
  const auto check = check_cases(BuiltProblem(problem, options.settings, cache), cases);
  print(options.json ? report::case_check_json(check) : report::case_check_text(check, screen()));
  return check.faults.empty() ? Exit::accepted : Exit::wrong_call;
}

Exit case_list_command(const Options& options) {
  const auto problem = open_problem(options);
  const auto cases = select_cases(options, load_some_cases(options, problem));
  print(options.json ? report::cases_json(cases, problem.signature)
                     : report::case_list_text(cases, screen()));
  return Exit::accepted;
}

}  // namespace judge::cli
