// How a file is built and run with GCC or clang.
#pragma once

#include "languages/language.hpp"

namespace judge::cpp {

struct Dialect {
  std::string source;  ///< Its extension picks the compiler's language.
  std::string standard;
  std::string optimization;
  std::string libraries;  ///< With a space before each word.
};

/// Lacks its names, its wrapper and its starter.
Language gnu_language(const Dialect& dialect);

}  // namespace judge::cpp
