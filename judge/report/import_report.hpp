// What `judge new` understood.
#pragma once

#include "model/new_problem.hpp"
#include "report/screen.hpp"

namespace judge::report {

/// The signature, each parameter's constraints, and the lines that were not read.
std::string import_text(const NewProblem& made, const Screen& screen);
std::string import_json(const NewProblem& made);

}  // namespace judge::report
