#include "languages/cpp/declaration.hpp"

#include <map>

#include "languages/cpp/headers.hpp"
#include "text/error.hpp"

namespace judge::cpp {
namespace {

/// The file's own names for types.
using Aliases = std::map<std::string, std::string, std::less<>>;

std::string expanded(const Tokens& tokens, TokenSpan span, const Aliases& aliases) {
  constexpr std::size_t longest = 200;
  std::string text;
  for (auto at = span.begin; at < span.end && text.size() < longest; ++at) {
    if (tokens.is_one_of(at, "std :: static inline signed")) continue;
    const auto alias = aliases.find(tokens[at]);
    const bool is_lone_long =
        tokens[at] == "long" && tokens[at - 1] != "long" && tokens[at + 1] != "long";
    text += alias != aliases.end() ? alias->second : std::string(tokens[at]);
    text += is_lone_long ? " long " : " ";
  }
  return text;
}

void learn_alias(const Tokens& tokens, std::size_t at, Aliases& aliases) {
  constexpr std::size_t most_tokens = 40;
  if (tokens.kind(at) == TokenKind::directive) {
    const Tokens macro(tokens[at].substr(1), syntax);
    // Under `#define int long long` the site still passes an int.
    if (macro[0] == "define" && macro[1] != "int")
      aliases[std::string(macro[1])] = expanded(macro, {2, macro.size()}, aliases);
  }
  if (!tokens.is_one_of(at, "typedef using")) return;
  auto end = at;
  while (end < at + most_tokens && tokens[end] != ";") ++end;
  if (tokens[at] == "typedef")
    aliases[std::string(tokens[end - 1])] = expanded(tokens, {at + 1, end - 1}, aliases);
  if (tokens[at + 2] == "=")
    aliases[std::string(tokens[at + 1])] = expanded(tokens, {at + 3, end}, aliases);
}

std::optional<Type> type_at(const Tokens& tokens, TokenSpan span, const Aliases& aliases) {
  try {
    return parse_type(expanded(tokens, span, aliases));
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<Declaration> find_declaration(std::string_view text) {
  const Tokens tokens(text, syntax);
  Aliases aliases{{"int64_t", "long long"}, {"int32_t", "int"}};
  std::size_t statement = 0;
  // Skipping what is in brackets leaves out the calls.
  for (std::size_t at = 0; at < tokens.size(); at = tokens.closer_of(at) + 1) {
    learn_alias(tokens, at, aliases);
    if (tokens.is_one_of(at, "; {") || tokens.kind(at) == TokenKind::directive)
      statement = tokens.closer_of(at) + 1;
    if (tokens[at] != "solution" || tokens[at + 1] != "(" || at == statement) continue;
    Declaration declared{.result = type_at(tokens, {statement, at}, aliases)};
    for (const auto [begin, end] : parameter_spans(tokens, at + 1)) {
      declared.names.emplace_back(tokens[end - 1]);
      declared.types.push_back(type_at(tokens, {begin, end - 1}, aliases));
    }
    return declared;
  }
  return std::nullopt;
}

}  // namespace judge::cpp
