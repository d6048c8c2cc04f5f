#pragma once

#include "engine/sweep/sweep.hpp"

namespace judge {

/// Takes smaller inputs for as long as one fails in the same way. False if `seconds` ran out first;
/// 0 is no limit.
bool shrink_failure(const BuiltProblem& built, const Solution& solution, CaseResult& failure,
                    double seconds);

}  // namespace judge
