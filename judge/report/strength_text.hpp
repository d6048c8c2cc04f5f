// `case strength`, for the terminal.
#pragma once

#include "model/strength.hpp"
#include "report/screen.hpp"

namespace judge::report {

std::string strength_text(const StrengthResult& result, const Signature& signature,
                          const Screen& screen);
/// "78 mutants: 66 caught, 2 missed, 10 equivalent, 0 undecided."
Message counts_sentence(const MutantCounts& counts);

}  // namespace judge::report
