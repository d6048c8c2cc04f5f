// Gives a learner something to start from.
#pragma once

#include "model/problem.hpp"

namespace judge {

void copy_bundled_problem(const Path& folder);
/// False if the file exists, which is then left alone.
bool write_starter(const Problem& problem, const Path& file);

}  // namespace judge
