#include "languages/cpp/export.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "languages/harness_words.hpp"
#include "text/format.hpp"

namespace judge::cpp {
namespace {

std::string octal_escape(char32_t code_point) {
  std::string escapes;
  for (const unsigned char byte : encode_utf8(static_cast<std::int32_t>(code_point)))
    escapes += fmt::format("\\{:03o}", byte);
  return escapes;
}

/// What follows `#KEYWORD`; empty if the token is anything else.
std::string_view operand_of(std::string_view token, std::string_view keyword) {
  if (!token.starts_with('#') || !trim(token.substr(1)).starts_with(keyword)) return "";
  return trim(trim(token.substr(1)).substr(keyword.size()));
}

/// Puts the user's own headers in place of their #includes.
class HeaderInliner {
 public:
  explicit HeaderInliner(const ExportJob& job) : job_(job) {}

  std::string expand(const Path& file, std::string_view text) {
    bool is_once = false;
    barred_.insert(file);
    auto whole = with_tokens_rewritten(
        text, job_.language->source.syntax,
        [&](const Tokens& tokens, std::size_t at) -> std::optional<std::string> {
          if (tokens.kind(at) != TokenKind::directive) return std::nullopt;
          if (operand_of(tokens[at], "pragma") == "once") {
            is_once = true;
            return "";
          }
          const auto names = job_.language->source.local_headers(tokens[at]);
          if (names.empty()) return std::nullopt;
          const auto header = (file.parent_path() / names.front()).lexically_normal();
          if (barred_.contains(header)) return "";
          const auto inner = job_.read_source(header);
          return inner ? std::optional(expand(header, *inner) + '\n') : std::nullopt;
        });
    if (!is_once) barred_.erase(file);
    return whole;
  }

 private:
  const ExportJob& job_;
  std::set<Path> barred_;  ///< Being expanded, or under `#pragma once`.
};

/// A macro would need a line of its own above the user's. Only the real main may lack a return.
std::string with_main_set_aside(std::string_view text, const Syntax& syntax) {
  std::set<std::size_t> ends;
  return with_tokens_rewritten(
      text, syntax, [&](const Tokens& tokens, std::size_t at) -> std::optional<std::string> {
        if (ends.contains(at)) return "return 0; }";
        if (tokens[at] != "main") return std::nullopt;
        const auto body = tokens.closer_of(at + 1) + 1;
        if (tokens.is_one_of(at - 1, "int signed int32_t") && tokens[body] == "{")
          ends.insert(tokens.closer_of(body));
        return "your_main";
      });
}

/// Those with reserved names stay, since they are settings of the library.
std::string undefine_macros_of(std::string_view text, const Syntax& syntax) {
  const Tokens tokens(text, syntax);
  std::string lines;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Tokens definition(operand_of(tokens[i], "define"), syntax);
    const auto name = definition[0];
    const bool is_reserved = name.size() > 2 && name[0] == '_' && std::isupper(name[1]) != 0;
    if (!name.empty() && !is_reserved && name != "solution")
      lines += fmt::format("#undef {}\n", name);
  }
  return lines;
}

/// The judge's own, so that both call `solution` alike. A #line would mislead a debugger.
std::string wrapper_after(const ExportJob& job, std::string_view text) {
  const auto wrapping = job.language->source.wrap(job.signature, job.file);
  auto undefines = undefine_macros_of(text, job.language->source.syntax);
  std::string wrapper;
  for (const auto line : split(wrapping.after, '\n')) {
    if (line.starts_with("#undef ")) {
      wrapper += std::exchange(undefines, "");
    } else if (!line.starts_with("#line ")) {
      wrapper.append(line) += '\n';
    }
  }
  return wrapper;
}

}  // namespace

std::string with_portable_runner(const ExportJob& job, std::string_view more) {
  const auto text =
      with_main_set_aside(HeaderInliner(job).expand(job.file.lexically_normal(), job.text),
                          job.language->source.syntax);
  const auto& syntax = job.language->source.syntax;
  // A question mark could begin a trigraph.
  const LiteralStyle style{"?", octal_escape};
  return text + with_words(wrapper_after(job, text), syntax, style) + '\n' +
         harness_for(job, "cpp/export.hpp", style) + with_words(more, syntax, style);
}

std::string compiler_for(const ExportJob& job) {
  auto command =
      job.tool.empty() ? job.language->toolchain.tools.front() : job.tool.filename().string();
  for (const auto& define : job.defines) command += ' ' + shell_word("-D" + define);
  return command;
}

ExportedProgram exported(const ExportJob& job) {
  return {with_portable_runner(job),
          compiler_for(job) + " -std=c++20 -g {0} -o {0}.out && {0}.out"};
}

}  // namespace judge::cpp
