// What the JSON reports share.
#pragma once

#include <nlohmann/json.hpp>

#include "model/results.hpp"

namespace judge {

/// JSON is for programs, so its messages are in English.
inline void to_json(nlohmann::ordered_json& json, const Message& message) {
  json = message.english();
}

}  // namespace judge

namespace judge::report {

using Json = nlohmann::ordered_json;

Json json_of(const Value& value);
double rounded(double measure);
Json input_json(const List& input, const Signature& signature);
Json stored_json(const Case& stored, const Signature& signature);
/// Its number, or else its folder's name.
Json problem_json(const ProblemLabel& problem);
Json evidence_json(const Evidence& evidence);
Json result_json(const CaseResult& result, const Signature& signature);
/// ASCII alone, so that not even a C1 control can reach a terminal.
std::string dump(const Json& json);

}  // namespace judge::report
