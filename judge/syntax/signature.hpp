#pragma once

#include <optional>

#include "model/signature.hpp"
#include "syntax/tokens.hpp"

namespace judge {

/// Reads `vector<int> solution(int n, const vector<int>& info)`. Throws `Error`, naming the part
/// that is not supported.
Signature parse_signature(std::string_view text);
/// Reads `const vector<int>&`. Throws as `parse_signature` does.
Type parse_type(std::string_view text);

/// What a solution's own text says of its signature. A type that it omits, or that is not
/// supported, is empty.
struct Declaration {
  Words names;
  std::vector<std::optional<Type>> types;
  std::optional<Type> result;
  bool has_types = true;      ///< False in a language that needs none.
  bool has_wide_int = false;  ///< Its `int` has 64 bits, and so may stand for either width.
};

/// The tokens from `begin` up to `end`.
struct TokenSpan {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Of the list that the bracket at `open` begins, each without its default value.
std::vector<TokenSpan> parameter_spans(const Tokens& tokens, std::size_t open);
/// For a language without types: the first word of each parameter.
Declaration untyped_declaration(const Tokens& tokens, std::size_t open);
/// Of a type that is one of `spelling`'s scalars, with a pair of square brackets for each level.
std::optional<Type> bracketed_type(const Tokens& tokens, TokenSpan span, const Spelling& spelling);

}  // namespace judge
