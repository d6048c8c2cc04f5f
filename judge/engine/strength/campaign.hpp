// Shares one budget out among many mutants.
#pragma once

#include "engine/strength/mutant.hpp"

namespace judge {

/// Each file as it stands, and then the mutants of each that is not wrong. A file that is right is
/// not among those returned.
std::vector<Mutant> judge_mutants(const BuiltProblem& built, const MutantJudge& judge,
                                  std::vector<Original>& originals, const Budget& budget,
                                  const ShowActivity& show);

}  // namespace judge
