// Judges the files of one problem.
#pragma once

#include "engine/compare.hpp"
#include "engine/compare/result_keys.hpp"

namespace judge {

/// With `keys`, it is one problem among many. Then results are remembered, they keep only their
/// first failure, and a page or a file that cannot be used is skipped instead of being an error.
Comparison compare_one_problem(const ProblemFiles& group, const CompareRequest& request,
                               const ResultKeys* keys, const CompareListener& listener);

}  // namespace judge
