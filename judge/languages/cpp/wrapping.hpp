// The text that joins a file to the native runner. The user's text comes first, so that it gets no
// help from the wrapper's includes.
#pragma once

#include "languages/language.hpp"

namespace judge::cpp {

/// `under_macros` still sees the user's macros, and `code` does not.
Wrapping around(const Path& file, std::string_view under_macros, std::string_view code);
Wrapping wrap_solution(const Signature& signature, const Path& file);
Wrapping wrap_rules(const Signature& signature, const Path& file);

}  // namespace judge::cpp
