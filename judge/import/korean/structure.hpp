// Reads what a predicate says of a vector as a whole: its order, its repeats, its rows.
#pragma once

#include "import/facts/facts.hpp"
#include "import/korean/phrase.hpp"

namespace judge {

// If one returns false, the phrase and the facts are to be thrown away.

/// "서로 다릅니다", "중복된 원소를 갖지 않습니다".
bool read_distinctness(Phrase& phrase, const Subjects& subjects, Facts& facts);
/// "오름차순으로 정렬되어", "직사각형", "0으로 시작하지 않습니다".
bool read_arrangement(Phrase& phrase, const Subject& subject, Facts& facts);
/// "n x m 크기", which also gives those names to the lengths.
bool read_dimensions(Phrase& phrase, const Subject& subject, Facts& facts);
/// "최대 30 x 30".
bool read_grid_size(Phrase& phrase, const Subject& subject, Facts& facts);
/// "[a, b] 형태", which also gives those names to the columns.
bool read_columns(Phrase& phrase, const Subject& subject, Facts& facts);

}  // namespace judge
