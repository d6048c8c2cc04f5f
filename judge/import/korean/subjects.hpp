// Reads what a clause speaks of: `n`, "arr의 각 원소", `board[i]`의 길이, "a, b".
#pragma once

#include "import/facts/facts.hpp"
#include "import/korean/phrase.hpp"

namespace judge {

// Each passes what it finds, and leaves the phrase as it was if it finds nothing.

std::optional<Subject> read_subject(Phrase& phrase, const Facts& facts);
/// One or more. In "a, b의 길이" the length is that of both.
Subjects read_subjects(Phrase& phrase, const Facts& facts);
/// "각 원소" or "길이", which go on from the last subject's parameter.
Subjects read_parts_of(const Subjects& last, Phrase& phrase, const Facts& facts);

}  // namespace judge
