#include "languages/java/export.hpp"
#include "text/format.hpp"

namespace judge::kotlin {

ExportedProgram exported(const ExportJob& job) {
  const auto& syntax = job.language->source.syntax;
  const Tokens top_level(job.text, syntax);
  std::string classes;
  for (std::size_t at = 0; at < top_level.size(); at = top_level.closer_of(at) + 1) {
    if (top_level.is_one_of(at, "class object") && top_level.kind(at + 1) == TokenKind::word &&
        !top_level.is_one_of(at - 1, ":: :"))
      classes += fmt::format(", {}::class.java", top_level[at + 1]);
  }
  const auto text = with_tokens_rewritten(
      job.text, syntax, [](const Tokens& tokens, std::size_t at) -> std::optional<std::string> {
        if (tokens[at] == "main" && tokens[at + 1] == "(") return "yourMain";
        return std::nullopt;
      });
  return {text + '\n' +
              harness_for(job, "kotlin/Export.kt", {"$", utf16_escape},
                          {{" /* @CLASSES@ */", classes}, {"@TYPES@", java::types_pattern(job)}}),
          "kotlinc -nowarn {0} -include-runtime -d {0}.jar && java -Dfile.encoding=UTF-8 -jar "
          "{0}.jar"};
}

}  // namespace judge::kotlin
