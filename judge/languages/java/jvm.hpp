// How a file is run on a Java virtual machine.
#pragma once

#include "languages/language.hpp"

namespace judge::java {

inline constexpr Spelling spelling{"int", "long", "double", "boolean", "String", "", "[]"};

struct Jvm {
  std::string folder;         ///< Of java and javac.
  std::string compiler;       ///< Flags and a main class that does as Compile.java.
  std::string compiler_path;  ///< This and the next begin a class path, each with a colon last.
  std::string library_path;
  std::string source_name;
};

/// Lacks its names, its syntax and its starter.
Language jvm_language(const Jvm& jvm);

}  // namespace judge::java
