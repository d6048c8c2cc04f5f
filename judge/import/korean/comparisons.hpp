#pragma once

#include "import/facts/facts.hpp"
#include "import/korean/phrase.hpp"

namespace judge {

/// Reads a chain such as `1 ≤ k ≤ arr의 길이 = n ≤ 100` into `facts`, and returns its subjects.
/// If there are none, it was no such chain, and the phrase and the facts are to be thrown away.
Subjects read_comparisons(Phrase& phrase, Facts& facts);

}  // namespace judge
