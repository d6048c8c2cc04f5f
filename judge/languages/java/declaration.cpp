#include "languages/java/declaration.hpp"

#include "languages/language.hpp"

namespace judge::java {
namespace {

/// Also reads `int a[]`, whose brackets follow the name.
void add_parameter(Declaration& declared, const Tokens& tokens, TokenSpan span,
                   const Spelling& spelling) {
  if (tokens[span.begin] == "final") ++span.begin;
  auto name = span.end - 1;
  while (name > span.begin && tokens.is_one_of(name, "[ ]")) --name;
  auto type = bracketed_type(tokens, {span.begin, name}, spelling);
  if (type) type->depth += static_cast<int>((span.end - name) / 2);
  declared.names.emplace_back(tokens[name]);
  declared.types.push_back(type);
}

}  // namespace

std::optional<Declaration> find_declaration(std::string_view text) {
  const auto& language = language_of("Solution.java");
  const Tokens tokens(text, language.source.syntax);
  std::optional<Declaration> found;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    const bool follows_a_type = tokens.is_one_of(at - 1, "] > >>") ||
                                (tokens.kind(at - 1) == TokenKind::word &&
                                 !tokens.is_one_of(at - 1, "return new def fun func function"));
    if (tokens[at] != "solution" || tokens[at + 1] != "(" || !follows_a_type) continue;
    auto start = at - 1;
    while (start > 0 && tokens.is_one_of(start, "[ ]")) --start;
    Declaration declared{.result = bracketed_type(tokens, {start, at}, language.source.spelling)};
    for (const auto span : parameter_spans(tokens, at + 1))
      add_parameter(declared, tokens, span, language.source.spelling);
    // A helper may share the name, but the site calls the public one.
    for (; start > 0 && !tokens.is_one_of(start, "; { } )"); --start) {
      if (tokens[start - 1] == "public") return declared;
    }
    if (!found) found = declared;
  }
  return found;
}

}  // namespace judge::java
