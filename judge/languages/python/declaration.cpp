#include "languages/python/declaration.hpp"

#include "languages/language.hpp"

namespace judge::python {

std::optional<Declaration> find_declaration(std::string_view text) {
  const Tokens tokens(text, language_of("solution.py").source.syntax);
  // A later definition replaces an earlier one.
  for (auto at = tokens.size(); at-- > 0;) {
    if (tokens[at] != "solution") continue;
    if (tokens[at - 1] == "def" && tokens[at + 1] == "(")
      return untyped_declaration(tokens, at + 1);
    if (tokens[at + 1] != "=" || tokens[at + 2] != "lambda") continue;
    Declaration declared{.has_types = false};
    for (at += 3; tokens.kind(at) == TokenKind::word; at += 2) {
      declared.names.emplace_back(tokens[at]);
      declared.types.emplace_back();
      if (tokens[at + 1] != ",") break;
    }
    return declared;
  }
  return std::nullopt;
}

}  // namespace judge::python
