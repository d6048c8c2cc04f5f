// Which program builds or runs a language's files on this machine.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "languages/language.hpp"

namespace judge {

struct Tool {
  /// For the language's commands: {tool}, its folder {tools}, and whatever `locate` names.
  std::map<std::string, std::string> values;
  std::string identity;   ///< Changes with anything that could change what the tool makes.
  bool is_sites = false;  ///< The site uses a compiler of the same family.
};

/// The one that is used without --compiler; empty if none is installed.
std::optional<Path> default_tool(const Language& language);
/// Looks behind a wrapper script, such as pyenv's, which takes a call of it. `compiler` may be
/// empty. Throws `MissingToolchain` if the language is not installed.
Tool find_tool(const Language& language, const std::string& compiler);

}  // namespace judge
