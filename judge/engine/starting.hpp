// Gives a learner something to start from.
#pragma once

#include "model/problem.hpp"

namespace judge {

/// Without `spoilers`, solution/ has only the starter.
void copy_bundled_problem(const Path& folder, bool spoilers);
/// False if the file exists, which is then left alone.
bool write_starter(const Problem& problem, const Path& file);

}  // namespace judge
