// Reads arithmetic: `n`, `n - 1`, `n x (n - 1) / 2`, `5^n`, `n!`, `min(n, 50)`.
#pragma once

#include "import/facts/facts.hpp"
#include "import/korean/phrase.hpp"

namespace judge {

/// Leaves the phrase as it was if it finds nothing.
std::optional<FactTerm> read_term(Phrase& phrase, const Facts& facts);

}  // namespace judge
