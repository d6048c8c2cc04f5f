#pragma once

#include "model/strength.hpp"

namespace judge::report {

/// Each file's source, with its missed mutants below their lines.
std::string strength_page(const StrengthResult& result, const Problem& problem);

}  // namespace judge::report
