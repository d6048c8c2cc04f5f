#include "languages/exporting.hpp"
#include "languages/runtime_files.hpp"
#include "model/codes.hpp"

namespace judge::javascript {
namespace {

/// As on the site, `require.main === module` is false.
std::optional<std::string> set_main_aside(const Tokens& tokens, std::size_t at) {
  if (tokens[at - 2] == "require" && tokens[at - 1] == "." && tokens[at] == "main")
    return "yourMain";
  return std::nullopt;
}

/// The runner's own reader and writer. No judge is there to word its codes.
std::string values_in_words() {
  const auto words_for = [](std::string_view code, const Words& arguments) {
    return in_ascii(message_for(code, arguments).value_or(code).shown(), utf16_escape);
  };
  const auto text = replace_all(runtime_file("javascript/values.js"), "judge:convert-set",
                                words_for("judge:convert-set", {}));
  return replace_all(text, "judge:digits ${digits}", words_for("judge:digits", {"${digits}"}));
}

}  // namespace

ExportedProgram exported(const ExportJob& job) {
  // Without the semicolon, the harness could continue the user's last statement.
  return {with_tokens_rewritten(job.text, job.language->source.syntax, set_main_aside) + ";\n" +
              harness_for(job, "javascript/export.js", {"", utf16_escape}, "    // @VALUES@\n",
                          values_in_words()),
          "node {0}"};
}

}  // namespace judge::javascript
