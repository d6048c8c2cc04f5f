#include "syntax/tokens.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace judge {
namespace {

bool is_in_word(unsigned char byte) {
  return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

bool is_decimal(char byte) { return byte >= '0' && byte <= '9'; }

std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
  const auto at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

std::size_t line_length(std::string_view text, const Syntax& syntax) {
  auto end = text.find('\n');
  while (end < text.size() && syntax.has_directives && trim(text.substr(0, end)).ends_with('\\'))
    end = text.find('\n', end + 1);
  return std::min(end, text.size());
}

std::size_t blank_length(std::string_view text, const Syntax& syntax) {
  if (text.starts_with(syntax.line_comment)) return line_length(text, syntax);
  if (syntax.has_block_comments && text.starts_with("/*")) return length_through(text, "*/", 2);
  if (syntax.has_directives && text.starts_with("\u00A0")) return 2;  // A blank to clang.
  return std::isspace(static_cast<unsigned char>(text[0])) != 0 ? 1 : 0;
}

std::size_t quoted_length(std::string_view text, std::size_t quotes) {
  const bool spans_lines = quotes > 1 || text[0] == '`';
  bool in_class = false;
  for (auto at = quotes; at < text.size(); ++at) {
    if (!in_class && text.substr(at, quotes) == text.substr(0, quotes)) return at + quotes;
    if (text[at] == '\n' && !spans_lines) return at;
    if (text[0] == '/' && (text[at] == '[' || text[at] == ']')) in_class = text[at] == '[';
    if (text[at] == '\\') ++at;
  }
  return text.size();
}

std::size_t number_length(std::string_view text, const Syntax& syntax) {
  std::size_t at = 1;
  for (; at < text.size(); ++at) {
    const bool digit_follows = at + 1 < text.size() && is_decimal(text[at + 1]);
    const bool joins = text[at] == '.' || (text[at] == '\'' && syntax.has_directives) ||
                       (contains("+-", text.substr(at, 1)) &&
                        std::tolower(text[at - 1] & 0x7F) == 'e' && !text.starts_with("0x"));
    if (!is_in_word(text[at]) && !(joins && digit_follows)) break;
  }
  return at;
}

/// It ends before a comment, which may go on past its line.
std::size_t directive_length(std::string_view text, const Syntax& syntax) {
  const auto line = text.substr(0, line_length(text, syntax));
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line.substr(at, 2) == "//" || line.substr(at, 2) == "/*") return at;
    if (line[at] == '"') at += quoted_length(line.substr(at), 1) - 1;
  }
  return line.size();
}

std::size_t symbol_length(std::string_view text) {
  static const auto longest_first = words(
      ">>>= <<= >>= >>> <=> === !== **= //= ... ..< <= >= == != && || ++ -- += -= *= /= %= &= |= "
      "^= << >> -> => :: ** // ?. ?? := ..");
  const auto found = std::ranges::find_if(
      longest_first, [&](const std::string& symbol) { return text.starts_with(symbol); });
  return found != longest_first.end() ? found->size() : 1;
}

std::pair<TokenKind, std::size_t> next_token(std::string_view text, const Syntax& syntax,
                                             bool after_operand) {
  if (syntax.has_directives && text[0] == '#')
    return {TokenKind::directive, directive_length(text, syntax)};
  if (syntax.has_directives && text.starts_with("R\"")) {
    const auto tag = text.substr(2, 16).substr(0, text.substr(2, 16).find('('));
    return {TokenKind::quoted, length_through(text, std::string(")").append(tag) + '"', 2)};
  }
  if (is_decimal(text[0])) return {TokenKind::number, number_length(text, syntax)};
  if (is_in_word(text[0]))
    return {TokenKind::word, std::ranges::find_if_not(text, is_in_word) - text.begin()};
  if (contains(syntax.quotes, text.substr(0, 1))) {
    const bool triple = syntax.has_triple_quotes && text.starts_with(std::string(3, text[0]));
    return {TokenKind::quoted, quoted_length(text, triple ? 3 : 1)};
  }
  if (syntax.has_regex_literals && text[0] == '/' && !after_operand)
    return {TokenKind::quoted, quoted_length(text, 1)};
  return {TokenKind::symbol, symbol_length(text)};
}

}  // namespace

Tokens::Tokens(std::string_view text, const Syntax& syntax) : text_(text) {
  std::vector<std::size_t> open;
  for (text = without_bom(text); !text.empty();) {
    if (const auto blanks = blank_length(text, syntax); blanks > 0) {
      text.remove_prefix(blanks);
      continue;
    }
    const auto last = size() - 1;
    const bool after_operand =
        kind(last) == TokenKind::symbol ? is_one_of(last, ") ] ++ --") : (*this)[last] != "return";
    const auto [found, length] = next_token(text, syntax, after_operand);
    const auto at = size();
    tokens_.push_back({text.substr(0, length), found, at});
    text.remove_prefix(length);
    if (is_one_of(at, "( [ {")) open.push_back(at);
    if (is_one_of(at, ") ] }") && !open.empty()) {
      tokens_[open.back()].closer = at;
      open.pop_back();
    }
  }
}

bool Tokens::is_one_of(std::size_t at, std::string_view choices) const {
  const auto token = (*this)[at];
  while (!choices.empty()) {
    const auto choice = choices.substr(0, choices.find(' '));
    if (choice == token) return true;
    choices.remove_prefix(std::min(choice.size() + 1, choices.size()));
  }
  return false;
}

std::size_t Tokens::offset(std::size_t at) const {
  return at < size() ? tokens_[at].text.data() - text_.data() : text_.size();
}

}  // namespace judge
