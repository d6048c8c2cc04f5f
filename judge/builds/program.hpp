#pragma once

#include <optional>

#include "builds/cache.hpp"
#include "languages/language.hpp"

namespace judge {

/// A solution, a reference or a problem's rules, ready to run.
struct Program {
  const Language* language = nullptr;
  Path file;
  bool debug = false;
  Words command;  ///< May still hold {memory} and {stack}.
  Words environment;
  Words symbolize;  ///< Empty if it has no debug information.
  CacheEntry runner;
  CacheEntry build;

  /// Changes with anything that could change what it does.
  [[nodiscard]] const std::string& id() const { return build.id; }
};

struct Compiled {
  std::optional<Program> program;  ///< Empty after a compile error.
  Message messages;
  bool lacks_solution = false;  ///< The error is that no `solution` fits the signature.
};

}  // namespace judge
