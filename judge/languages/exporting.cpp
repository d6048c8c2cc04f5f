#include "languages/exporting.hpp"

#include <utf8proc.h>

#include "languages/harness_words.hpp"
#include "languages/runtime_files.hpp"
#include "text/error.hpp"

namespace judge {

#define LANGUAGE(folder)                      \
  namespace folder {                          \
  ExportedProgram exported(const ExportJob&); \
  }
#include "languages/table.inc"
#undef LANGUAGE

namespace {

/// MSVC takes literals of up to 16,380 bytes. A JVM method has room for some 7,000 of them.
constexpr std::size_t most_literal_bytes = 16'000;
constexpr std::size_t most_separate_cases = 1000;
constexpr std::size_t most_cases_mb = 64;

Words literals_of(const Words& cases, const LiteralStyle& style) {
  const auto whole = join(cases, "\n") + '\n';
  if (whole.size() > most_cases_mb << 20) {
    fail(
        "the cases take over {size} MB, too much for a source file; choose some with --case or "
        "--tag",
        most_cases_mb);
  }
  Words literals;
  for (std::string_view rest = whole; !rest.empty();) {
    auto size = std::min(rest.size(), most_literal_bytes);
    if (cases.size() <= most_separate_cases)
      size = std::min(size - 1, rest.substr(0, size).find('\n')) + 1;
    while (size < rest.size() && (rest[size] & 0xC0) == 0x80) --size;
    literals.push_back('"' + escaped(rest.substr(0, size), style) + '"');
    rest.remove_prefix(size);
  }
  return literals;
}

}  // namespace

ExportedProgram export_program(const ExportJob& job) {
#define LANGUAGE(name) \
  if (job.language->folder == #name) return name::exported(job);
#include "languages/table.inc"
#undef LANGUAGE
  fail("{language} is not in the table of languages", job.language->name);
}

std::string utf16_escape(char32_t code_point) {
  const std::uint32_t number = code_point;
  if (number < 0x10000) return fmt::format("\\u{:04x}", number);
  return utf16_escape(0xD7C0 + (number >> 10)) + utf16_escape(0xDC00 + (number & 0x3FF));
}

std::string in_ascii(std::string_view text, std::string (*escape)(char32_t)) {
  std::string ascii;
  while (!text.empty()) {
    utf8proc_int32_t code_point = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &code_point);
    if (size > 0 && code_point < 0x7F) {
      ascii += text.front();
    } else {
      ascii += escape(size > 0 ? code_point : 0xFFFD);
    }
    text.remove_prefix(size > 0 ? size : 1);
  }
  return ascii;
}

std::string escaped(std::string_view text, const LiteralStyle& style) {
  std::string inner;
  for (const char byte : text) {
    if (byte == '\t' || byte == '\n') {
      inner += byte == '\t' ? "\\t" : "\\n";
      continue;
    }
    if (byte == '"' || byte == '\\' || style.special.find(byte) != std::string_view::npos)
      inner += '\\';
    inner += byte;
  }
  return in_ascii(inner, style.escape);
}

std::string harness_for(const ExportJob& job, std::string_view name, const LiteralStyle& style,
                        std::string_view own_mark, std::string_view own_text) {
  constexpr std::string_view cases = "\"@CASES@\"";
  auto harness = replace_all(runtime_file(name), "@ORDER@", job.any_order ? "any" : "fixed");
  if (!own_mark.empty()) harness = replace_all(harness, own_mark, own_text);
  harness = with_words(harness, job.language->source.syntax, style);
  const auto at = harness.find(cases);
  const std::string indent(at - harness.rfind('\n', at) - 1, ' ');
  return harness.replace(at, cases.size(), join(literals_of(job.cases, style), ",\n" + indent));
}

std::string with_tokens_rewritten(std::string_view text, const Syntax& syntax,
                                  const TokenRewrite& rewrite) {
  const Tokens tokens(text, syntax);
  std::string rewritten;
  std::size_t copied = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (const auto other = rewrite(tokens, i)) {
      rewritten.append(text.substr(copied, tokens.offset(i) - copied)).append(*other);
      copied = tokens.end_offset(i);
    }
  }
  return rewritten.append(text.substr(copied));
}

}  // namespace judge
