#include "languages/c/declaration.hpp"

#include <array>

#include "languages/cpp/headers.hpp"
#include "text/error.hpp"

namespace judge::c {
namespace {

constexpr Spelling pointers{"int", "long long", "double", "bool", "char*", "", "*"};

std::string declare_parameter(const Parameter& parameter) {
  constexpr std::array table_lengths{"rows", "cols", "depth"};
  const auto& [stated_name, type] = parameter;
  const auto name = stated_name == "restrict" ? stated_name + "_" : stated_name;
  const auto* constness = type.scalar == Scalar::string ? "const " : "";
  if (type.depth == 1)
    return fmt::format("{0}{1} {2}[], size_t {2}_len", constness, spell(type.element(), pointers),
                       name);
  auto text = fmt::format("{}{} {}", constness, spell(type, pointers), name);
  for (int level = 0; level < type.depth; ++level)
    text += fmt::format(", size_t {}_{}", name, table_lengths.at(level));
  return text;
}

/// Each star and each pair of brackets is a level. `name` is where the declared name stands.
std::optional<Type> pointer_type(const Tokens& tokens, TokenSpan span, std::size_t name) {
  Words scalar;
  int levels = 0;
  for (auto at = span.begin; at < span.end; at = tokens.closer_of(at) + 1) {
    if (tokens.is_one_of(at, "* ** [")) {
      levels += static_cast<int>(tokens[at].size());
    } else if (at != name && !tokens.is_one_of(at, "const static inline")) {
      scalar.emplace_back(tokens[at]);
    }
  }
  auto text = join(scalar, " ");
  if (text == "string" || contains(text, "vector")) return std::nullopt;
  if (text == "long" || text == "int64_t") text = "long long";
  if (text == "char" && levels-- > 0) text = "string";
  try {
    return levels <= 3 ? std::optional(Type{parse_type(text).scalar, levels}) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

std::string result_type(Type type) { return spell(type, pointers); }

std::string declare(const Signature& signature) {
  Words parameters;
  for (const auto& parameter : signature.parameters)
    parameters.push_back(declare_parameter(parameter));
  return fmt::format("{} solution({})", result_type(signature.result), join(parameters, ", "));
}

std::optional<Declaration> find_declaration(std::string_view text) {
  const Tokens tokens(text, cpp::syntax);
  std::size_t statement = 0;
  // Skipping what is in brackets leaves out the calls.
  for (std::size_t at = 0; at < tokens.size(); at = tokens.closer_of(at) + 1) {
    if (tokens.is_one_of(at, "; {") || tokens.kind(at) == TokenKind::directive)
      statement = tokens.closer_of(at) + 1;
    if (tokens[at] != "solution" || tokens[at + 1] != "(" || at == statement) continue;
    Declaration declared{.result = pointer_type(tokens, {statement, at}, at)};
    const auto spans = parameter_spans(tokens, at + 1);
    for (std::size_t i = 0; i < spans.size(); ++i) {
      auto name = spans[i].begin;
      while (name + 1 < spans[i].end && tokens[name + 1] != "[") ++name;
      auto type = pointer_type(tokens, spans[i], name);
      const auto lengths = static_cast<std::size_t>(type ? type->depth : 0);
      // Without its lengths, it is another language's array.
      if (i + lengths >= spans.size() || (lengths > 0 && tokens[spans[i + 1].begin] != "size_t"))
        type.reset();
      declared.names.emplace_back(tokens[name]);
      declared.types.push_back(type);
      i += type ? lengths : 0;
    }
    return declared;
  }
  return std::nullopt;
}

}  // namespace judge::c
