#include "languages/kotlin/declaration.hpp"

namespace judge::kotlin {
namespace {

std::optional<Type> type_named(const Tokens& tokens, TokenSpan span) {
  std::string name;
  for (auto at = span.begin; at < span.end; ++at) name += tokens[at];
  for (const auto scalar :
       {Scalar::int32, Scalar::int64, Scalar::real, Scalar::boolean, Scalar::string}) {
    for (int depth = 0; depth <= 3; ++depth) {
      if (name == type_name({scalar, depth})) return Type{scalar, depth};
    }
  }
  return std::nullopt;
}

}  // namespace

std::string type_name(Type type) {
  constexpr Spelling scalars{"Int", "Long", "Double", "Boolean", "String", "", ""};
  if (type.depth == 0) return spell(type, scalars);
  const auto item = type_name(type.element());
  return type.levels() == 1 ? item + "Array" : "Array<" + item + ">";
}

std::optional<Declaration> find_declaration(std::string_view text) {
  const Tokens tokens(text, syntax);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] != "fun" || tokens[at + 1] != "solution" || tokens[at + 2] != "(") continue;
    Declaration declared;
    for (const auto [begin, end] : parameter_spans(tokens, at + 2)) {
      declared.names.emplace_back(tokens[begin]);
      declared.types.push_back(type_named(tokens, {begin + 2, end}));
    }
    const auto colon = tokens.closer_of(at + 2) + 1;
    auto end = colon;
    while (end < tokens.size() && !tokens.is_one_of(end, "{ = }")) ++end;
    if (tokens[colon] == ":") declared.result = type_named(tokens, {colon + 1, end});
    return declared;
  }
  return std::nullopt;
}

}  // namespace judge::kotlin
