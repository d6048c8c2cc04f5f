#pragma once

#include "import/facts/facts.hpp"
#include "import/korean/phrase.hpp"

namespace judge {

/// Reads what is said of the subjects, as in "길이가 1 이상 9 이하인 문자열입니다". True only if
/// every word is understood; otherwise the facts are to be thrown away.
bool read_predicate(Phrase phrase, const Subjects& subjects, Facts& facts);

}  // namespace judge
