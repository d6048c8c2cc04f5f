#include "languages/javascript/declaration.hpp"

#include "languages/language.hpp"

namespace judge::javascript {

std::optional<Declaration> find_declaration(std::string_view text) {
  const Tokens tokens(text, language_of("solution.js").source.syntax);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] != "solution") continue;
    if (tokens[at - 1] == "function" && tokens[at + 1] == "(")
      return untyped_declaration(tokens, at + 1);
    if (tokens[at + 1] != "=") continue;
    const auto open = at + (tokens[at + 2] == "function" ? 3 : 2);
    if (tokens[open] == "(") return untyped_declaration(tokens, open);
    if (tokens[open + 1] == "=>")
      return Declaration{{std::string(tokens[open])}, {std::nullopt}, std::nullopt, false};
  }
  return std::nullopt;
}

}  // namespace judge::javascript
