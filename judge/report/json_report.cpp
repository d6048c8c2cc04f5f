#include "report/json_report.hpp"

#include <algorithm>

#include "report/json_parts.hpp"

namespace judge::report {
namespace {

Json sweep_json(const VerifyResult& result, const Signature& signature) {
  const auto& status = result.status;
  const auto seconds_left = status.seconds_left();
  Json counterexample;
  if (result.counterexample) {
    counterexample = result_json(*result.counterexample, signature);
    counterexample["smallest"] = result.smallest;
  }
  auto largest = Json::object();
  for (std::size_t i = 0; i < result.largest.size(); ++i) {
    if (result.largest[i] >= 0) largest[signature.parameters.at(i).name] = result.largest[i];
  }
  auto hazards = Json::array();
  for (const auto& [line, message, input] : result.hazards) {
    hazards.push_back({{"line", line > 0 ? Json(line) : Json()},
                       {"message", message},
                       {"input", input_json(input, signature)}});
  }
  return {{"file", result.file},
          {"verdict", code_of(result.verdict())},
          {"checked", status.checked},
          {"total", status.total ? Json(*status.total) : Json()},
          {"complete", result.complete()},
          {"failed", status.failed},
          {"failed_by_diagnosis", result.failures_by_kind},
          {"confirmed", result.confirmed},
          {"seconds", rounded(status.seconds)},
          {"seconds_left", seconds_left ? Json(rounded(*seconds_left)) : Json()},
          {"message", result.compiler_text},
          {"notes", result.notes},
          {"hazards", std::move(hazards)},
          {"suspect", result.suspect ? result_json(*result.suspect, signature) : Json()},
          {"unanswered", result.evidence.count(lacks_answer)},
          {"evidence", evidence_json(result.evidence)},
          {"largest", std::move(largest)},
          {"counterexample", std::move(counterexample)}};
}

Json summary_json(const RunResult& run, Verdict verdict, const Evidence& evidence) {
  return {{"file", run.file},
          {"verdict", code_of(verdict)},
          {"passed", run.count(Verdict::ac)},
          {"total", run.cases.size()},
          {"unanswered", run.evidence().count(lacks_answer)},
          {"evidence", evidence_json(evidence)},
          {"time_ms", rounded(run.time_ms())},
          {"memory_mb", rounded(run.memory_mb())},
          {"message", run.compiler_text}};
}

Json compared_json(const ComparedSolution& solution, const ProblemLabel& problem) {
  auto json = summary_json(solution.run, solution.verdict(), solution.evidence());
  const auto* failure = solution.run.first_failure();
  json["problem"] = problem_json(problem);
  json["expected_verdict"] = code_of(solution.expected);
  json["first_failure"] = failure != nullptr ? Json(failure->stored.name) : Json();
  json["verify"] = solution.sweep ? sweep_json(*solution.sweep, problem.signature) : Json();
  json["command"] = solution.repeat_command.empty() ? Json() : Json(solution.repeat_command);
  json["remembered"] = solution.is_recalled;
  if (solution.skip != Skip::none) json["message"] = solution.skipped_because;
  return json;
}

Json disagreement_json(const Disagreement& disagreement, const ProblemLabel& problem) {
  auto answers = Json::array();
  for (const auto& [verdict, answer, files] : disagreement.opinions) {
    auto& json = answers.emplace_back(verdict == Verdict::ac ? Json{{"answer", json_of(answer)}}
                                                             : Json{{"verdict", code_of(verdict)}});
    json["files"] = files;
  }
  return {{"problem", problem_json(problem)},
          {"input", input_json(disagreement.asked.input, problem.signature)},
          {"answers", std::move(answers)},
          {"may_be_invalid", disagreement.may_be_invalid},
          {"outvotes_reference", disagreement.outvotes_reference}};
}

}  // namespace

std::string run_json(const RunResult& run, const ProblemLabel& problem) {
  const auto& signature = problem.signature;
  auto json = summary_json(run, run.verdict(), run.evidence());
  json["problem"] = problem_json(problem);
  json["crash_study"] = nullptr;
  if (const auto& study = run.crash_study) {
    json["crash_study"] = {
        {"case", study->case_name}, {"finding", study->cause}, {"gdb_command", study->gdb_command}};
  }
  auto& cases = json["cases"] = Json::array();
  for (const auto& result : run.cases) cases.push_back(result_json(result, signature));
  return dump(json);
}

std::string try_json(const RunResult& run, const ProblemLabel& problem) {
  const auto& signature = problem.signature;
  const auto& result = run.cases.front();
  auto json = result_json(result, signature);
  json["problem"] = problem_json(problem);
  if (run.evidence().has(Gap::limits_only)) json["verdict"] = nullptr;
  if (!run.compiled)
    json.update({{"verdict", code_of(Verdict::ce)}, {"message", run.compiler_text}});
  return dump(json);
}

std::string strength_json(const StrengthResult& result, const ProblemLabel& problem) {
  const auto& signature = problem.signature;
  auto missed = Json::array();
  for (const auto& [file, mutation, counterexample, smallest] : result.missed) {
    const bool changed = mutation.line > 0;
    auto failure = result_json(counterexample, signature);
    failure["smallest"] = smallest;
    missed.push_back({{"file", file},
                      {"line", changed ? Json(mutation.line) : Json()},
                      {"before", changed ? Json(mutation.before) : Json()},
                      {"after", changed ? Json(trim(mutation.after)) : Json()},
                      {"counterexample", std::move(failure)}});
  }
  auto saved = Json::array();
  for (const auto& stored : result.saved) saved.push_back(stored.name);
  const auto& counts = result.counts;
  return dump({{"problem", problem_json(problem)},
               {"mutants", counts.total()},
               {"caught", counts.caught},
               {"equivalent", counts.equivalent},
               {"undecided", counts.undecided},
               {"missed", std::move(missed)},
               {"saved", std::move(saved)},
               {"notes", result.notes}});
}

std::string verify_json(const VerifyResult& result, const ProblemLabel& problem) {
  const auto& signature = problem.signature;
  auto json = sweep_json(result, signature);
  json["problem"] = problem_json(problem);
  json["saved_as"] = result.saved ? Json(result.saved->name) : Json();
  return dump(json);
}

std::string comparison_json(const Survey& survey) {
  auto solutions = Json::array();
  auto disagreements = Json::array();
  for (const auto& comparison : survey.problems) {
    for (const auto& solution : comparison.solutions)
      solutions.push_back(compared_json(solution, comparison.problem));
    for (const auto& disagreement : comparison.vote.disagreements)
      disagreements.push_back(disagreement_json(disagreement, comparison.problem));
  }
  return dump({{"ok", survey.verdict() == Verdict::ac},
               {"solutions", std::move(solutions)},
               {"disagreements", std::move(disagreements)}});
}

std::string explanation_json(const Case& solved, const ShownBoard& board,
                             const std::optional<CaseResult>& guess, const Signature& signature) {
  auto json = guess ? result_json(*guess, signature) : stored_json(solved, signature);
  for (const auto* unused :
       {"name", "tags", "note", "large", "time_ms", "memory_mb", "output", "evidence"})
    json.erase(unused);
  json["board"] = board.rows;
  json["notes"] = board.notes;
  return dump(json);
}

std::string cases_json(const std::vector<Case>& cases, const Signature& signature) {
  auto list = Json::array();
  for (const auto& stored : cases) list.push_back(stored_json(stored, signature));
  return dump({{"cases", std::move(list)}});
}

std::string case_check_json(const std::vector<CaseCheck>& checks) {
  auto faults = Json::array();
  auto problems = Json::array();
  CaseCheck sum;
  for (const auto& check : checks) {
    const auto& problem = problems.emplace_back(problem_json(check.problem));
    for (const auto& [name, place, kind, cause] : check.faults) {
      faults.push_back({{"problem", problem},
                        {"name", name},
                        {"place", place},
                        {"kind", kind},
                        {"message", cause}});
    }
    sum.total += check.total;
    sum.unconfirmed += check.unconfirmed;
    std::ranges::copy(check.notes, std::back_inserter(sum.notes));
    std::ranges::copy(check.empty_classes, std::back_inserter(sum.empty_classes));
  }
  return dump({{"ok", faults.empty()},
               {"problems", std::move(problems)},
               {"total", sum.total},
               {"faults", faults},
               {"unconfirmed", sum.unconfirmed},
               {"notes", sum.notes},
               {"empty_classes", sum.empty_classes}});
}

std::string error_json(std::string_view message) { return dump({{"error", message}}); }

}  // namespace judge::report
