#include "syntax/signature.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "text/error.hpp"
#include "text/text.hpp"

namespace judge {
namespace {

constexpr std::size_t max_parameters = 8;
constexpr int max_vector_depth = 3;
constexpr std::size_t max_signature_bytes = 4096;
constexpr std::array all_scalars{Scalar::int32, Scalar::int64, Scalar::real, Scalar::boolean,
                                 Scalar::string};

bool is_word_byte(unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; }

/// The words and symbols of a type, without those that do not change its values.
std::vector<std::string> type_tokens(std::string_view text) {
  std::vector<std::string> tokens;
  const auto unqualified = replace_all(text, "std::", "");
  for (auto rest = trim(unqualified); !rest.empty();) {
    const auto word_length = std::ranges::find_if_not(rest, is_word_byte) - rest.begin();
    const auto token = rest.substr(0, std::max<std::ptrdiff_t>(word_length, 1));
    if (token != "const") tokens.emplace_back(token);
    rest = trim(rest.substr(token.size()));
  }
  if (!tokens.empty() && tokens.back() == "&") tokens.pop_back();
  return tokens;
}

/// Splits a declaration before its last word.
std::pair<std::string_view, std::string_view> type_and_name(std::string_view declaration) {
  auto start = declaration.size();
  while (start > 0 && is_word_byte(declaration[start - 1])) --start;
  return {trim(declaration.substr(0, start)), declaration.substr(start)};
}

Parameter parse_parameter(std::string_view text) {
  const auto [type, name] = type_and_name(text);
  if (text.ends_with(']')) fail("the array `{array}` is not supported; use a vector", text);
  if (type.empty() || name.empty() || name == "long" || name == "int" ||
      std::isdigit(static_cast<unsigned char>(name[0])) != 0) {
    fail("the parameter `{parameter}` needs a type and a name in ASCII letters, as in `int n`",
         text);
  }
  return {std::string(name), parse_type(type)};
}

/// Commas inside <> belong to a type, which should be refused by its whole name.
std::vector<std::string_view> split_parameters(std::string_view text) {
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '<') ++depth;
    if (text[i] == '>') --depth;
    if (text[i] != ',' || depth != 0) continue;
    pieces.push_back(trim(text.substr(start, i - start)));
    start = i + 1;
  }
  pieces.push_back(trim(text.substr(start)));
  return pieces;
}

}  // namespace

Type parse_type(std::string_view text) {
  const auto words = join(type_tokens(text), " ");
  std::string_view core = words;
  int depth = 0;
  for (; core.starts_with("vector < ") && core.ends_with(" >") && core.size() > 11; ++depth) {
    core = core.substr(9, core.size() - 11);
  }
  if (depth > max_vector_depth) {
    fail("the type `{type}` is nested {depth} deep; at most {most} is supported", trim(text), depth,
         max_vector_depth);
  }
  if (core == "long long int") core = "long long";
  for (const auto scalar : all_scalars) {
    if (core == spell(Type{scalar})) return {scalar, depth};
  }
  fail(
      "the type `{type}` is not supported; use int, long long, double, bool, string or vectors of "
      "them",
      trim(text));
}

Signature parse_signature(std::string_view text) {
  if (text.size() > max_signature_bytes)
    fail("it is longer than {most} bytes", max_signature_bytes);
  // Text copied from a page has no-break spaces.
  const auto spaced = replace_all(text, "\u00A0", " ");
  text = spaced;
  const auto open = text.find('(');
  const auto close = text.rfind(')');
  if (close == std::string_view::npos || open > close ||
      text.find_first_not_of(" \t\r\n;{}", close + 1) != std::string_view::npos) {
    fail("write it as in `int solution(vector<int> numbers, int target)`");
  }
  const auto [result, name] = type_and_name(trim(text.substr(0, open)));
  if (name != "solution" || result.empty())
    fail("it must begin with a type and the name `solution`");

  Signature signature{.result = parse_type(result)};
  const auto inside = trim(text.substr(open + 1, close - open - 1));
  if (inside.empty()) fail("`solution` needs at least one parameter");
  for (const auto piece : split_parameters(inside)) {
    auto parameter = parse_parameter(piece);
    if (std::ranges::count(signature.parameters, parameter.name, &Parameter::name) > 0) {
      fail("two parameters are named `{name}`; rename one", parameter.name);
    }
    signature.parameters.push_back(std::move(parameter));
  }
  if (signature.parameters.size() > max_parameters) {
    fail("it has {count} parameters; at most {most} are supported", signature.parameters.size(),
         max_parameters);
  }
  return signature;
}

std::vector<TokenSpan> parameter_spans(const Tokens& tokens, std::size_t open) {
  std::vector<TokenSpan> spans;
  const auto close = tokens.closer_of(open);
  for (auto at = open + 1; at < close; ++at) {
    TokenSpan span{at, close};
    for (std::ptrdiff_t angles = 0; at < close && (tokens[at] != "," || angles > 0);
         at = tokens.closer_of(at) + 1) {
      if (tokens[at] == "=") span.end = std::min(span.end, at);
      if (tokens[at] == "<") ++angles;
      if (tokens.is_one_of(at, "> >> >>>")) angles -= std::ssize(tokens[at]);
    }
    spans.push_back({span.begin, std::min(span.end, at)});
  }
  return spans;
}

Declaration untyped_declaration(const Tokens& tokens, std::size_t open) {
  Declaration declared{.has_types = false};
  for (const auto span : parameter_spans(tokens, open)) {
    declared.names.emplace_back(tokens[span.begin]);
    declared.types.emplace_back();
  }
  return declared;
}

std::optional<Type> bracketed_type(const Tokens& tokens, TokenSpan span, const Spelling& spelling) {
  std::string name;
  int depth = 0;
  for (auto at = span.begin; at < span.end; ++at) {
    if (tokens[at] == "[") ++depth;
    if (!tokens.is_one_of(at, "[ ]")) name += tokens[at];
  }
  for (const auto scalar : all_scalars) {
    if (name == spell(Type{scalar}, spelling) && depth <= max_vector_depth)
      return Type{scalar, depth};
  }
  return std::nullopt;
}

}  // namespace judge
