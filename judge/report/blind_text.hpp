// --blind: the site's result lines.
#pragma once

#include "model/results.hpp"

namespace judge::report {

/// All that an exam may show of a case: its kind, number, verdict, time and memory. The efficiency
/// tests come last, after `accuracy_count` others, and are numbered anew.
CaseResult blinded(const CaseResult& result, std::size_t position, std::size_t accuracy_count);
RunResult blinded(RunResult run);
/// As the site prints them, with a heading above the first test of each kind.
std::string blind_line(const CaseResult& blinded_result);
std::string blind_score(const RunResult& run);

}  // namespace judge::report
