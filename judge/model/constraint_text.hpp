// Constraints as problem.json writes them.
#pragma once

#include "model/problem.hpp"

namespace judge {

/// On one line, with the members of its objects.
std::string json_text(const Value& value);
/// All of `inputs` as one JSON object.
std::string constraints_text(const Problem& problem);

}  // namespace judge
