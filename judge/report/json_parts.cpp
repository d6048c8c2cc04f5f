#include "report/json_parts.hpp"

#include <cmath>

#include "report/evidence_text.hpp"

namespace judge::report {
namespace {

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

}  // namespace

Json json_of(const Value& value) { return std::visit(AsJson(), value.data); }

double rounded(double measure) { return std::round(measure * 1e4) / 1e4; }

Json input_json(const List& input, const Signature& signature) {
  auto named = Json::object();
  for (std::size_t i = 0; i < input.size(); ++i)
    named[signature.parameters.at(i).name] = json_of(input[i]);
  return named;
}

Json stored_json(const Case& stored, const Signature& signature) {
  const auto& large = stored.large;
  return {
      {"name", stored.name},
      {"input", input_json(stored.input, signature)},
      {"expected", json_of(stored.expected)},
      {"tags", stored.tags},
      {"note", stored.note},
      {"large", large ? Json{{"shape", large->shape}, {"size", large->size}, {"seed", large->seed}}
                      : Json()}};
}

Json problem_json(const ProblemLabel& problem) {
  return problem.name.empty() ? Json() : Json(problem.name);
}

Json evidence_json(const Evidence& evidence) {
  auto gaps = Json::array();
  for (const auto& [gap, extent] : evidence.gaps) {
    gaps.push_back(
        {{"gap", code_of(gap)}, {"inputs", extent.inputs}, {"message", sentences_on(gap, extent)}});
  }
  return gaps;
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
  json["evidence"] = evidence_json(result.evidence);
  return json;
}

std::string dump(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace judge::report
