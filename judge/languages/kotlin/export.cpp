#include "languages/exporting.hpp"
#include "text/format.hpp"

namespace judge::kotlin {
namespace {

/// conda-forge's kotlinc finds its files and its JDK only by variables that activating it sets.
std::string command_for(const Path& kotlinc) {
  const auto prefix = kotlinc.parent_path().parent_path();
  const bool is_condas = kotlinc.is_absolute() && std::filesystem::exists(prefix / "conda-meta");
  return fmt::format(
      "{1}{0}kotlinc -nowarn {{0}} -include-runtime -d {{0}}.jar && "
      "{0}java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -jar {{0}}.jar",
      is_condas ? shell_word(prefix.string()) + "/bin/" : "",
      is_condas
          ? fmt::format("CONDA_PREFIX={0} JAVA_HOME={0}/lib/jvm ", shell_word(prefix.string()))
          : "");
}

std::optional<std::string> make_callable(const Tokens& tokens, std::size_t at) {
  if (tokens[at] == "main" && tokens[at + 1] == "(") return "yourMain";
  if (tokens[at] != "fun" || tokens[at + 1] != "solution") return std::nullopt;
  // The harness calls by reflection, which knows no default arguments.
  for (auto inner = at + 2; inner < tokens.closer_of(at + 2); ++inner) {
    if (tokens[inner] == "=") return "@JvmOverloads fun";
  }
  return std::nullopt;
}

}  // namespace

ExportedProgram exported(const ExportJob& job) {
  const auto& syntax = job.language->source.syntax;
  const Tokens top_level(job.text, syntax);
  std::string classes;
  for (std::size_t at = 0; at < top_level.size(); at = top_level.closer_of(at) + 1) {
    if (top_level.is_one_of(at, "class object") && top_level.kind(at + 1) == TokenKind::word &&
        !top_level.is_one_of(at - 1, ":: :"))
      classes += fmt::format(", {}::class.java", top_level[at + 1]);
  }
  auto text = with_tokens_rewritten(job.text, syntax, make_callable);
  // The site takes functions such as toLowerCase(), which newer compilers refuse.
  if (!contains(text, "@file:Suppress")) text.insert(0, "@file:Suppress(\"DEPRECATION_ERROR\") ");
  const auto harness =
      harness_for(job, "kotlin/Export.kt", {"$", utf16_escape}, " /* @CLASSES@ */", classes);
  return {text + '\n' + harness, command_for(job.tool)};
}

}  // namespace judge::kotlin
