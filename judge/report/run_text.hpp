// `run`, for the terminal.
#pragma once

#include "model/results.hpp"
#include "report/screen.hpp"

namespace judge::report {

/// The first of a compiler's errors or warnings.
std::string compiler_text(std::string_view messages, bool compiled, const Screen& screen);
/// One line of marks for the cases so far. Where they do not fit, a mark stands for several.
std::string marks_line(const std::vector<Verdict>& verdicts, const Screen& screen);

/// The smallest failure in full, a few others in a line each, and the verdict.
std::string run_text(const RunResult& run, const Signature& signature, const Screen& screen);
std::string crash_study_text(const CrashStudy& study, const Screen& screen);

/// All that an exam may show of a case: its number, verdict, time and memory.
CaseResult blinded(const CaseResult& result, std::size_t position);
/// As the site prints them.
std::string blind_line(const CaseResult& blinded_result);
std::string blind_score(const RunResult& run);

}  // namespace judge::report
