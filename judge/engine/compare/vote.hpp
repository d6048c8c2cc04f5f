// Holds a problem's solutions to each other. One of them serves as the reference for another, so
// the usual sweep finds and shrinks an input on which they differ. Then all are asked.
#pragma once

#include "engine/core/built_problem.hpp"
#include "model/comparison.hpp"

namespace judge {

/// Without a reference, it looks for disagreements among the files that were verified, and each
/// pair gets the budget. With a user's reference, it sees whether every other file outvotes that.
Vote hold_vote(const Problem& problem, const std::vector<ComparedSolution>& solutions,
               const Settings& settings, const Budget& budget);

/// With the problem's solutions in place of a reference: it has an answer where they all agree.
BuiltProblem build_with_agreement(const Problem& problem, const Settings& settings);

}  // namespace judge
