// `compare`, for the terminal.
#pragma once

#include "model/comparison.hpp"
#include "report/screen.hpp"

namespace judge::report {

/// One row for each solution, then a sentence for each surprise.
std::string comparison_text(const Comparison& comparison, const Screen& screen);

}  // namespace judge::report
