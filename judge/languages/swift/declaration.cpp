#include "languages/swift/declaration.hpp"

#include "languages/language.hpp"

namespace judge::swift {

std::optional<Declaration> find_declaration(std::string_view text) {
  const auto& language = language_of("solution.swift");
  const Tokens tokens(text, language.source.syntax);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] != "func" || tokens[at + 1] != "solution" || tokens[at + 2] != "(") continue;
    Declaration declared{.has_wide_int = true};
    for (const auto [begin, end] : parameter_spans(tokens, at + 2)) {
      const auto colon = begin + (tokens[begin + 1] == ":" ? 1 : 2);
      declared.names.emplace_back(tokens[colon - 1]);
      declared.types.push_back(bracketed_type(tokens, {colon + 1, end}, language.source.spelling));
    }
    const auto result = tokens.closer_of(at + 2) + 2;
    if (tokens[result - 1] == "->")
      declared.result =
          bracketed_type(tokens, {result, tokens.closer_of(result) + 1}, language.source.spelling);
    return declared;
  }
  return std::nullopt;
}

}  // namespace judge::swift
