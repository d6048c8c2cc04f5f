#pragma once

#include "model/comparison.hpp"

namespace judge::report {

/// A test for each case.
std::string run_junit(const RunResult& run, const Signature& signature);
/// A suite for each problem. It has a test for each solution, which fails if its verdict is a
/// surprise, and one for each disagreement.
std::string comparison_junit(const Survey& survey);

}  // namespace judge::report
