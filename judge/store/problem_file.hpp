// cases/problem.json. docs/formats.md describes it.
#pragma once

#include "model/problem.hpp"

namespace judge {

Path problem_file_of(const Path& root);
/// Also finds the reference and the rules. They lie in `cases`, or else in the root's cases/.
Problem load_problem(const Path& root, const Path& cases = {});
/// Throws `Error`, with `name`, the line and the cause.
Problem parse_problem(std::string_view text, const std::string& name, const Path& root);
/// The text for a new problem, with a null wherever the user has yet to state a constraint.
std::string problem_text(const Problem& problem);

}  // namespace judge
