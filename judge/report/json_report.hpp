// --json. docs/commands.md lists the fields.
#pragma once

#include "model/comparison.hpp"
#include "model/strength.hpp"

namespace judge::report {

std::string run_json(const RunResult& run, const ProblemLabel& problem);
/// Of a run of one case.
std::string try_json(const RunResult& run, const ProblemLabel& problem);
std::string strength_json(const StrengthResult& result, const ProblemLabel& problem);
std::string verify_json(const VerifyResult& result, const ProblemLabel& problem);
std::string comparison_json(const Survey& survey);
std::string explanation_json(const Case& solved, const ShownBoard& board,
                             const std::optional<CaseResult>& guess, const Signature& signature);
std::string cases_json(const std::vector<Case>& cases, const Signature& signature);
std::string case_check_json(const std::vector<CaseCheck>& checks);
std::string error_json(std::string_view message);

}  // namespace judge::report
