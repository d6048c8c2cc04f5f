#include <algorithm>

#include "languages/exporting.hpp"
#include "text/format.hpp"

namespace judge::java {
namespace {

/// Where the parts of a Java file are, by the places of its tokens.
struct Outline {
  explicit Outline(const Tokens& tokens) {
    const auto past_statement = [&](std::size_t at) {
      while (at < tokens.size() && tokens[at] != ";") ++at;
      return at + 1;
    };
    if (tokens[0] == "package") imports = past_statement(0);
    for (types = imports; tokens.is_one_of(types, "import ;");) types = past_statement(types);
    for (auto at = types; at < tokens.size(); at = tokens.closer_of(at) + 1) {
      if (tokens[at] == "public") publics.push_back(at);
      if (tokens.is_one_of(at, "class interface enum record"))
        classes.push_back(fmt::format("{}.class", tokens[at + 1]));
    }
    for (auto at = imports; at < tokens.size(); ++at) {
      names_own_package |= imports > 0 && tokens[at] == tokens[1] && tokens[at + 1] == ".";
      has_main_class |= tokens[at] == "Main";
    }
  }

  std::size_t imports = 0;
  std::size_t types = 0;
  std::vector<std::size_t> publics;
  Words classes;
  bool names_own_package = false;
  bool has_main_class = false;
};

}  // namespace

/// Without a package or a public class, the file may have any name and lie in any folder.
/// `java FILE` starts the first class, so ours goes before the user's, on the same line.
ExportedProgram exported(const ExportJob& job) {
  const auto& syntax = job.language->source.syntax;
  const Outline outline(Tokens(job.text, syntax));
  const auto launcher =
      fmt::format("class {} {{ public static void main(String[] a) {{ JudgeExport.run(a); }} }} ",
                  outline.has_main_class ? "JudgeMain" : "Main");
  const auto text =
      with_tokens_rewritten(job.text, syntax, [&](const Tokens& tokens, std::size_t at) {
        const bool goes = (at < outline.imports && !outline.names_own_package) ||
                          std::ranges::count(outline.publics, at) > 0;
        // Before Java 18, a string's letters would depend on the system's encoding.
        return (at == outline.types ? launcher : "") +
               (goes ? "" : in_ascii(tokens[at], utf16_escape));
      });
  const auto harness =
      harness_for(job, "java/Export.java", {.escape = utf16_escape, .needs_ascii_comments = true},
                  "/* @CLASSES@ */", join(outline.classes, ", "));
  return {text + '\n' + harness, "java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 {0}"};
}

}  // namespace judge::java
