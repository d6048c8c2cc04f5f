// A language is a row of this data, and a runner in judge/runtime.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "model/text.hpp"

namespace judge {

/// How a runner gives each call fresh state, from the quickest way to the surest.
enum class Isolation : std::uint8_t {
  reset,  ///< Puts back what the last call changed.
  renew,  ///< Loads the solution anew: a fork, or a new class loader.
  once,   ///< Does nothing, so a solution gets one call a process.
};

/// What stands around the user's text when it is compiled.
struct Wrapping {
  std::string before;
  std::string after;
};

/// Compilers are told that a wrapper's text comes from this file.
constexpr std::string_view wrapper_file_name = "<judge>";

/// Commands may hold these: {tool}, its folder {tools}, {kit} and {build}, the user's {file} and
/// its {folder}, {wanted} (the message for a file without a fitting `solution`), {memory},
/// {standard} and {optimization}; and, as words of their own, {flags} and {types}.
struct Language {
  std::string name;
  Words extensions;
  Words tools;  ///< The first that is installed is used.
  std::string package;
  Words locate;  ///< Prints the real program, where the tool is a version manager's script.

  Words kit;      ///< Prefixes of the runtime files that it needs.
  Words prepare;  ///< Runs once, in the kit.

  std::string source_name;
  bool reads_any_bytes = false;  ///< Otherwise the source must be made UTF-8.
  Wrapping (*wrap)(const Signature&, const Path& file) = nullptr;
  Words flags;
  Words link_flags;   ///< Added to `compile`, but not under --debug. They strip it.
  Words debug_flags;  ///< Empty if it has no --debug.
  Words compile;      ///< Runs in the build folder, beside the source.
  Words fallback;     ///< A plainer way, if `compile` fails for no fault in the source.
  Words check;        ///< Compiles the user's text alone, where a wrapper would blur the errors.
  Words precompile;   ///< Turns the source's leading includes into headers.gch.

  Words run;        ///< The isolation and the memory limit follow.
  Words symbolize;  ///< Prints the function and line of each address that follows.
  Words environment;
  Isolation for_cases = Isolation::once;
  bool renews_by_fork = false;

  Spelling spelling = cpp_spelling;
  std::string (*declare)(const Signature&) = nullptr;  ///< The first line of `solution`.
  std::string (*starter)(const Signature&) = nullptr;
};

const std::vector<Language>& languages();
/// Null if no language has the file's extension.
const Language* find_language(const Path& file);
/// Throws if there is none.
const Language& language_of(const Path& file);

}  // namespace judge
