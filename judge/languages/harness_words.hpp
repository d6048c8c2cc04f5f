// The words of an exported file. A harness has a mark for each text, which is filled in from the
// catalogue, in the user's language: `@ABOUT@` in a comment, or `@TALLY|%d|%d@` in a string, with
// whatever stands for the arguments there.
#pragma once

#include <string>
#include <string_view>

#include "languages/exporting.hpp"

namespace judge {

/// Comments without a mark are for the judge's developers, and are left out.
std::string with_words(std::string_view harness, const Syntax& syntax, const LiteralStyle& style);

}  // namespace judge
