#include "report/json_report.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace judge::report {
namespace {

using Json = nlohmann::ordered_json;

struct AsJson {
  template <class Scalar>
  Json operator()(const Scalar& scalar) const {
    return scalar;
  }
  Json operator()(const Object& /*object*/) const { return nullptr; }
  Json operator()(const Foreign& foreign) const {
    return foreign.text == "null" ? Json() : Json(foreign.name());
  }
  Json operator()(const List& list) const {
    auto items = Json::array();
    for (const auto& item : list) items.push_back(std::visit(*this, item.data));
    return items;
  }
};

Json json_of(const Value& value) { return std::visit(AsJson(), value.data); }

double rounded(double measure) { return std::round(measure * 1e4) / 1e4; }

Json input_json(const List& input, const Signature& signature) {
  auto named = Json::object();
  for (std::size_t i = 0; i < input.size(); ++i)
    named[signature.parameters.at(i).name] = json_of(input[i]);
  return named;
}

Json stored_json(const Case& stored, const Signature& signature) {
  return {{"name", stored.name},
          {"input", input_json(stored.input, signature)},
          {"expected", json_of(stored.expected)},
          {"tags", stored.tags},
          {"note", stored.note}};
}

Json result_json(const CaseResult& result, const Signature& signature) {
  auto json = stored_json(result.stored, signature);
  json["verdict"] = code_of(result.verdict);
  json["time_ms"] = rounded(result.time_ms);
  json["memory_mb"] = rounded(result.memory_mb);
  json["actual"] = json_of(result.actual.value_or(Value{}));
  json["actual_truncated"] = result.actual_truncated;
  json["diagnosis"] = result.diagnosis.empty() ? Json() : Json(result.diagnosis);
  json["message"] = result.message;
  json["output"] = result.output;
  return json;
}

Json sweep_json(const VerifyResult& result, const Signature& signature) {
  const auto& status = result.status;
  const auto seconds_left = status.seconds_left();
  Json counterexample;
  if (result.counterexample) {
    counterexample = result_json(*result.counterexample, signature);
    counterexample["smallest"] = result.smallest;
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
          {"complete", status.complete()},
          {"failed", status.failed},
          {"failed_by_diagnosis", result.failures_by_kind},
          {"confirmed", result.confirmed},
          {"seconds", rounded(status.seconds)},
          {"seconds_left", seconds_left ? Json(rounded(*seconds_left)) : Json()},
          {"message", result.compiler_text},
          {"notes", result.notes},
          {"hazards", std::move(hazards)},
          {"counterexample", std::move(counterexample)}};
}

Json summary_json(const RunResult& run, Verdict verdict) {
  return {{"file", run.file},
          {"verdict", code_of(verdict)},
          {"passed", run.count(Verdict::ac)},
          {"total", run.cases.size()},
          {"time_ms", rounded(run.time_ms())},
          {"memory_mb", rounded(run.memory_mb())},
          {"message", run.compiler_text}};
}

/// ASCII alone, so that not even a C1 control can reach a terminal.
std::string dump(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string run_json(const RunResult& run, const Signature& signature) {
  auto json = summary_json(run, run.verdict());
  json["crash_study"] = nullptr;
  if (const auto& study = run.crash_study) {
    json["crash_study"] = {
        {"case", study->case_name}, {"finding", study->cause}, {"gdb_command", study->gdb_command}};
  }
  auto& cases = json["cases"] = Json::array();
  for (const auto& result : run.cases) cases.push_back(result_json(result, signature));
  return dump(json);
}

std::string verify_json(const VerifyResult& result, const Signature& signature) {
  auto json = sweep_json(result, signature);
  json["saved_as"] = result.saved ? Json(result.saved->name) : Json();
  return dump(json);
}

std::string comparison_json(const Comparison& comparison, const Signature& signature) {
  auto solutions = Json::array();
  for (const auto& solution : comparison.solutions) {
    auto json = summary_json(solution.run, solution.verdict());
    const auto* failure = solution.run.first_failure();
    json["expected_verdict"] = code_of(solution.expected);
    json["first_failure"] = failure != nullptr ? Json(failure->stored.name) : Json();
    json["verify"] = solution.sweep ? sweep_json(*solution.sweep, signature) : Json();
    if (!solution.skipped_because.empty()) json["message"] = solution.skipped_because;
    solutions.push_back(std::move(json));
  }
  return dump({{"ok", comparison.surprises() + comparison.count(Verdict::incomplete) == 0},
               {"solutions", std::move(solutions)}});
}

std::string explanation_json(const Case& solved, const Board& board,
                             const std::optional<CaseResult>& guess, const Signature& signature) {
  auto json = guess ? result_json(*guess, signature) : stored_json(solved, signature);
  for (const auto* unused : {"name", "tags", "note", "time_ms", "memory_mb", "output"})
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

std::string case_check_json(const CaseCheck& check) {
  auto faults = Json::array();
  for (const auto& [name, place, kind, cause] : check.faults) {
    faults.push_back({{"name", name}, {"place", place}, {"kind", kind}, {"message", cause}});
  }
  return dump({{"ok", check.faults.empty()},
               {"total", check.total},
               {"faults", std::move(faults)},
               {"unconfirmed", check.unconfirmed},
               {"notes", check.notes},
               {"empty_classes", check.empty_classes}});
}

std::string error_json(std::string_view message) { return dump({{"error", message}}); }

}  // namespace judge::report
