// What was not checked, in the same words for every command and report.
#pragma once

#include "report/screen.hpp"

namespace judge::report {

/// Sentences on one gap.
Message sentences_on(Gap gap, const Evidence::Extent& extent);
/// Those on every gap, but for what was simply not run: each command says that in its own way.
Messages gap_sentences(const Evidence& evidence);
/// A paragraph for each of them.
std::string evidence_text(const Evidence& evidence, const Screen& screen);

}  // namespace judge::report
