#pragma once

#include "model/results.hpp"

namespace judge::report {

/// A test for each case.
std::string run_junit(const RunResult& run, const Signature& signature);
/// A test for each solution, which fails if its verdict is a surprise.
std::string comparison_junit(const Comparison& comparison, const Signature& signature);

}  // namespace judge::report
