// `run`, for the terminal.
#pragma once

#include "model/results.hpp"
#include "report/screen.hpp"

namespace judge::report {

/// The first of a compiler's errors or warnings.
std::string compiler_text(const Message& messages, bool compiled, const Screen& screen);
/// One line of marks for the cases so far. Where they do not fit, a mark stands for several.
std::string marks_line(const std::vector<Verdict>& verdicts, const Screen& screen);

/// The smallest failure in full, a few others in a line each, and the verdict. `shown` is a
/// failure that is on the screen already, and stays the only one in full.
std::string run_text(const RunResult& run, const Signature& signature, const Screen& screen,
                     const CaseResult* shown = nullptr);
/// Of a run of one case.
std::string try_text(const RunResult& run, const Signature& signature, const Screen& screen);
std::string crash_study_text(const CrashStudy& study, const Screen& screen);

}  // namespace judge::report
