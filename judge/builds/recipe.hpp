// One file, its language and its tool: all that is needed to spell out the language's commands.
#pragma once

#include <map>

#include "builds/cache.hpp"
#include "builds/tool.hpp"
#include "languages/language.hpp"
#include "os/command.hpp"

namespace judge {

constexpr std::size_t most_source_mb = 4;

/// Without a BOM. Throws if the file is UTF-16.
std::string read_source(const Path& path);

/// The first byte outside a comment that is not UTF-8. Inputs are UTF-8, so such a string equals
/// none.
std::optional<std::size_t> first_stray_byte(std::string_view text, const Language& language);

struct BuildOptions {
  std::string compiler;  ///< In place of the default, where a language has the choice.
  bool debug = false;
  bool is_rules = false;
  Words defines;  ///< Each is NAME or NAME=VALUE.
};

class Recipe {
 public:
  /// Reads the file. Throws `MissingToolchain` if its language is not installed.
  Recipe(const Problem& problem, const Path& path, const BuildOptions& options);

  [[nodiscard]] Recipe changed_to(const Variant& variant) const;
  /// With the older value of a setting that the problem leaves open; empty if there is none.
  [[nodiscard]] std::optional<Recipe> with_older_setting() const;
  [[nodiscard]] const BuildMode& mode() const;
  [[nodiscard]] Words expand(const Words& command) const;
  [[nodiscard]] os::Completed run(const Words& command, const Path& folder,
                                  const Words& more = {}) const;
  /// What a tool said, with words for each code that is a line or its error: see model/codes.hpp.
  [[nodiscard]] Message worded(std::string_view said) const;
  /// A cache key for what the tool makes from `parts`.
  [[nodiscard]] std::string key(Words parts) const;

  const Language* language;
  Path file;
  bool debug;
  bool is_rules;
  bool worth_keeping = true;  ///< In the cache.
  std::string text;
  Message warning;  ///< What is known without a compiler. The cache does not keep it.
  Wrapping wrapping;
  Words flags;
  std::map<std::string, std::string> values;
  std::function<void()> on_wait;  ///< While a tool runs.

 private:
  /// Collects the warnings that need no compiler, and makes the text UTF-8 if it must be.
  void look_over_text(bool is_site_tool);
  void warn(std::size_t offset, const Message& message);

  const BuildSetting* open_setting_ = nullptr;
  Words types_;
  std::string declaration_;
  std::string tool_identity_;
};

/// The files that a compiler listed in `folder`/dependencies, which is then removed.
std::vector<Path> take_dependencies(const Path& folder);

}  // namespace judge
