// `compare` on many problems, for the terminal.
#pragma once

#include "model/comparison.hpp"
#include "report/screen.hpp"

namespace judge::report {

/// The sentences that count what was judged, and what was not.
Messages survey_summary(const Survey& survey);
/// Each failure and disagreement, and then those.
std::string survey_text(const Survey& survey, const Screen& screen);

}  // namespace judge::report
