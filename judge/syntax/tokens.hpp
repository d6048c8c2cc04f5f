// A solution's text as tokens, without its comments. Any bytes give some tokens.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace judge {

/// What the languages' tokens differ in.
struct Syntax {
  std::string_view line_comment = "//";
  bool has_block_comments = true;
  std::string_view quotes = "\"'";
  bool has_triple_quotes = false;
  bool has_regex_literals = false;
  /// Lines that begin with #. Such a language also has R"(raw strings)" and 1'000.
  bool has_directives = false;
  bool has_generics = false;  ///< As in List<int>.
  bool needs_semicolons = false;
  std::string_view empty_statement = ";";
};

enum class TokenKind : std::uint8_t { none, word, number, quoted, symbol, directive };

/// A position before the first token or after the last holds an empty one. The text must outlive
/// it.
class Tokens {
 public:
  Tokens(std::string_view text, const Syntax& syntax);

  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  std::string_view operator[](std::size_t at) const { return at < size() ? tokens_[at].text : ""; }
  [[nodiscard]] TokenKind kind(std::size_t at) const {
    return at < size() ? tokens_[at].kind : TokenKind::none;
  }
  /// `choices` are parted by spaces.
  [[nodiscard]] bool is_one_of(std::size_t at, std::string_view choices) const;
  /// Of the token's first byte in the text.
  [[nodiscard]] std::size_t offset(std::size_t at) const;
  [[nodiscard]] std::size_t end_offset(std::size_t at) const {
    return offset(at) + (*this)[at].size();
  }
  /// The bracket that closes this one; the token itself if it opens none.
  [[nodiscard]] std::size_t closer_of(std::size_t at) const {
    return at < size() ? tokens_[at].closer : at;
  }

 private:
  struct Token {
    std::string_view text;
    TokenKind kind;
    std::size_t closer;
  };

  std::string_view text_;
  std::vector<Token> tokens_;
};

}  // namespace judge
