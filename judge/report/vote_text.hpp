// Who says what, where solutions were held to each other.
#pragma once

#include "model/comparison.hpp"
#include "report/screen.hpp"

namespace judge::report {

Message disagreement_headline(const Disagreement& disagreement);
/// `4 say "0"`
Message opinion_text(const Opinion& opinion, std::size_t width);
std::string disagreement_text(const Disagreement& disagreement, const Signature& signature,
                              const Screen& screen);
/// What speaks against the reference, which a report says first; or else all the rest.
std::string vote_text(const Comparison& comparison, bool against_reference, const Screen& screen);

}  // namespace judge::report
