#include "languages/exporting.hpp"
#include "languages/runtime_files.hpp"

namespace judge::javascript {
namespace {

/// As on the site, `require.main === module` is false.
std::optional<std::string> set_main_aside(const Tokens& tokens, std::size_t at) {
  if (tokens[at - 2] == "require" && tokens[at - 1] == "." && tokens[at] == "main")
    return "yourMain";
  return std::nullopt;
}

}  // namespace

ExportedProgram exported(const ExportJob& job) {
  // Without the semicolon, the harness could continue the user's last statement.
  return {with_tokens_rewritten(job.text, job.language->source.syntax, set_main_aside) + ";\n" +
              harness_for(job, "javascript/export.js", {"", utf16_escape}, "    // @VALUES@\n",
                          runtime_file("javascript/values.js")),
          "node {0}"};
}

}  // namespace judge::javascript
