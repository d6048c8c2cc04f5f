#pragma once

#include "languages/exporting.hpp"

namespace judge::cpp {

/// For any language with C's preprocessor whose wrapper makes the calls of native/calls.hpp. The
/// harness answers them in the runner's place.
std::string with_portable_runner(const ExportJob& job);

}  // namespace judge::cpp
