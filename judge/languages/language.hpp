// A language is a folder here, which fills in a `Language`, and a line in table.inc.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/isolation.hpp"
#include "model/problem.hpp"
#include "syntax/signature.hpp"
#include "syntax/tokens.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace judge {

/// What stands around the user's text when it is compiled.
struct Wrapping {
  std::string before;
  std::string after;
};

/// Compilers are told that a wrapper's text comes from this file.
constexpr std::string_view wrapper_file_name = "<judge>";

/// A key of problem.json. Flags take its value as {KEY}.
struct BuildSetting {
  std::string key;
  Words choices;
  std::string usual;
  std::string for_rules;
  /// Tried if problem.json has no value, and the usual one gives a compile error.
  std::string older;
  Message warning_on_older;
  Words (*flags_for_older)(std::string_view text) = nullptr;
};

/// Something in a file that builds here, but that its author should know of.
struct Caution {
  std::size_t offset;
  Message text;
};

/// Another way to build or start a file. What is empty stays as it is in the plain build.
struct Variant {
  std::string text;  ///< In place of the file's, with the same line numbers.
  Words flags;
  std::vector<Words> environments;  ///< It is run once with each.
};

/// What a file must go through besides its plain build, so that luck cannot pass for being right.
struct ExtraChecks {
  /// Varies something on which no answer may depend.
  std::optional<Variant> varied;
  Message luck;                    ///< What to tell the user if an answer does depend on it.
  std::size_t runs_in_sweeps = 2;  ///< Of the varied runs. A stored case gets them all.
  /// Stops at undefined behaviour that the plain build may survive.
  std::optional<Variant> checked;
  /// The checked build sees every access to memory, so the sanitizers would find no more.
  bool sees_every_access = false;
  /// Stops at a signed overflow, which shows that a reference's answer cannot be trusted.
  std::optional<Variant> trapping;
};

/// How the user's text is read and written. None of it needs a tool.
struct SourceForm {
  Syntax syntax;
  Spelling spelling = usual_spelling;                  ///< Of types.
  bool reads_any_bytes = false;                        ///< Otherwise the text must be made UTF-8.
  std::string (*declare)(const Signature&) = nullptr;  ///< The first line of `solution`.
  Message (*starter)(const Signature&) = nullptr;      ///< The languages differ in its comments.
  /// Of `solution`, in a whole file or in its first line alone.
  std::optional<Declaration> (*find_declaration)(std::string_view text) = nullptr;
  Wrapping (*wrap)(const Signature&, const Path& file) = nullptr;
  Wrapping (*wrap_rules)(const Signature&, const Path& file) = nullptr;
  Words (*leading_headers)(std::string_view text) = nullptr;
  /// The user's other files that the text names, relative to its own.
  Words (*local_headers)(std::string_view text) = nullptr;
  ExtraChecks (*extra_checks)(std::string_view text, const Signature&) = nullptr;
  /// Left out where the tool is the toolchain's `site_tool`, which speaks for itself.
  std::vector<Caution> (*cautions)(std::string_view text) = nullptr;
};

struct BuildMode {
  Words flags;
  Words link_flags;  ///< Added to the toolchain's `link`.
  bool keeps_line_numbers = true;
};

/// How a file is built. Commands here and in `Runtime` may hold these: {tool} and its folder
/// {tools}; the folders {runner} and {build}; the user's {file} and its {folder}; {wanted}, the
/// line to print for a file without a fitting `solution`; and, as words of their own, {flags} and
/// {types}.
struct Toolchain {
  Words tools;  ///< The first that is installed is used.
  Message package;
  /// The site's compiler, where it is one of several. Of those installed, the newest is used.
  std::string site_tool;
  Words site_tool_flags;  ///< Added to {flags} with that one.
  /// Where the tool is a script, prints the real program, then any lines of NAME=PATH, for {NAME}.
  Words locate;
  Words variables;  ///< Those of the environment that change what the tool makes.
  bool takes_compiler_options = false;  ///< --compiler and --define.
  std::size_t most_memory_mb = 0;       ///< For the tool; 0 is no limit.
  Words runner_files;  ///< Prefixes of the names of the embedded files that it needs.
  Words prepare;       ///< Runs once, in the folder of those files.
  std::string source_name;
  std::vector<BuildSetting> settings;
  BuildMode plain;
  std::optional<BuildMode> debug;
  /// Starts a compiler that is kept for the next build. `compile` is then a request to it, and
  /// both follow os/resident_tool.hpp.
  Words resident;
  Words compile;         ///< Runs in the build folder, beside the source.
  Words hide_names;      ///< Where `compile` makes an object: keeps its names from the runner's.
  Words link;            ///< Then makes the program of it.
  Words far_data_flags;  ///< Added to `compile` if the globals are too large to link without them.
  Words check;           ///< Compiles the user's text alone, where a wrapper would blur the errors.
  Words precompile;      ///< Turns the `leading_headers` into headers.gch.
};

/// What a runtime printed before it raised a signal.
struct CrashReport {
  Message summary;
  std::string_view marker;  ///< The report begins with the first line that has this.
};

/// How a built file is run, and how its failures are read.
struct Runtime {
  /// May hold {memory} in MB and {stack} in KB. The isolation and the memory limit follow it.
  Words run;
  Words environment;
  int stack_kb = 0;  ///< Where the runtime has a stack of its own.
  Isolation for_cases = Isolation::new_process;
  bool reloads_by_fork = false;
  /// Then a request ends with the expected answer, which tells the runner how much to read.
  bool lists_lack_lengths = false;
  bool numbers_are_doubles = false;  ///< Then no failure counts on an input above 2^53.
  bool pads_tables = false;          ///< Then none counts on a table with rows of several lengths.
  Words symbolize;                   ///< Prints the function and line of each address that follows.
  std::string trap_prefix;           ///< Marks a trap's reason among those functions.
  std::optional<CrashReport> (*find_crash_report)(std::string_view output) = nullptr;
  Words out_of_memory_reports;  ///< What the runtime prints when it gives up for want of memory.
  /// `limit` is the number of calls, if the runner reports one.
  Message (*stack_advice)(const std::string& limit) = nullptr;
};

struct Language {
  std::string folder;  ///< The table fills it in.
  std::string name;
  Words extensions;
  SourceForm source;
  Toolchain toolchain;
  Runtime runtime;

  [[nodiscard]] std::string file_named(const std::string& stem) const {
    return stem + extensions.front();
  }
};

const std::vector<Language>& languages();
/// The first in the table.
const Language& main_language();
/// The usual extension of each, for messages.
std::string list_of_extensions();
/// Null if no language has the file's extension.
const Language* find_language(const Path& file);
/// Throws if there is none.
const Language& language_of(const Path& file);

/// Sets `variable` to nine seeds in turn. With the plain build's, that makes ten hash orders.
Variant with_other_seeds(const std::string& variable);

}  // namespace judge
