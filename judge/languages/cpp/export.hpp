#pragma once

#include "languages/exporting.hpp"

namespace judge::cpp {

/// For any language with C's preprocessor whose wrapper makes the calls of native/calls.hpp. The
/// harness answers them in the runner's place.
std::string with_portable_runner(const ExportJob& job, std::string_view more = "");
/// The start of a command: the compiler that the judge uses, and the user's macros.
std::string compiler_for(const ExportJob& job);

}  // namespace judge::cpp
