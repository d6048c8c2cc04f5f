// Constraints as problem.json writes them.
#pragma once

#include "model/problem.hpp"

namespace judge {

/// One parameter's, as a JSON object on one line. What is needed but unstated is null.
std::string constraint_text(const Problem& problem, std::size_t parameter);
/// All of `inputs` as one JSON object. Equal constraints give equal text.
std::string constraints_text(const Problem& problem);

}  // namespace judge
