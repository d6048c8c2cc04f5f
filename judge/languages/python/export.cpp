#include "languages/exporting.hpp"
#include "text/format.hpp"

namespace judge::python {
namespace {

std::string wide_escape(char32_t code_point) {
  if (code_point < 0x10000) return utf16_escape(code_point);
  return fmt::format("\\U{:08x}", static_cast<std::uint32_t>(code_point));
}

/// The text is UTF-8 by now, whatever its first two lines say.
std::string without_coding_line(std::string text) {
  const auto lines = split(text, '\n');
  for (std::size_t i = 0; i < 2 && i < lines.size(); ++i) {
    if (trim(lines[i]).starts_with('#') && contains_any(lines[i], {"coding:", "coding="}))
      return text.replace(lines[i].data() - text.data(), lines[i].size(), "# coding: utf-8");
  }
  return text;
}

/// As on the site, the file's own main does not run.
std::optional<std::string> set_main_aside(const Tokens& tokens, std::size_t at) {
  const bool is_compared = tokens[at - 2] == "__name__" || tokens[at + 2] == "__name__";
  if (is_compared && tokens.is_one_of(at, "'__main__' \"__main__\"")) return "\"your main\"";
  return std::nullopt;
}

}  // namespace

ExportedProgram exported(const ExportJob& job) {
  return {with_tokens_rewritten(without_coding_line(job.text), job.language->source.syntax,
                                set_main_aside) +
              "\n\n" + harness_for(job, "python/export.py", {"", wide_escape}),
          "python3 {0}"};
}

}  // namespace judge::python
