// --json. docs/commands.md lists the fields.
#pragma once

#include "model/strength.hpp"

namespace judge::report {

std::string run_json(const RunResult& run, const Signature& signature);
/// Of a run of one case.
std::string try_json(const RunResult& run, const Signature& signature);
std::string strength_json(const StrengthResult& result, const Signature& signature);
std::string verify_json(const VerifyResult& result, const Signature& signature);
std::string comparison_json(const Comparison& comparison, const Signature& signature);
std::string explanation_json(const Case& solved, const Board& board,
                             const std::optional<CaseResult>& guess, const Signature& signature);
std::string cases_json(const std::vector<Case>& cases, const Signature& signature);
std::string case_check_json(const CaseCheck& check);
std::string error_json(std::string_view message);

}  // namespace judge::report
