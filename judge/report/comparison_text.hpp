// `compare`, for the terminal.
#pragma once

#include "model/comparison.hpp"
#include "report/screen.hpp"

namespace judge::report {

/// One row for each solution, then a sentence for each surprise.
/// That it got another verdict than it should.
Message surprise_sentence(const ComparedSolution& solution);
std::string comparison_text(const Comparison& comparison, const Screen& screen);

}  // namespace judge::report
