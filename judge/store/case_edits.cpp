#include "store/case_edits.hpp"

#include "model/value.hpp"
#include "syntax/literal.hpp"
#include "syntax/tokens.hpp"

namespace judge {
namespace {

constexpr Syntax json_syntax{.quotes = "\""};

/// The token that opens the case. The file's only list at its top level is that of the cases.
std::size_t opener_of_case(const Tokens& tokens, std::size_t index) {
  std::size_t at = 0;
  while (at < tokens.size() && tokens[at] != "[") ++at;
  for (++at; index > 0; --index) at = tokens.closer_of(at) + 2;
  return at;
}

/// The token of the key; the object's closer if it has none.
std::size_t key_in(const Tokens& tokens, std::size_t opener, const std::string& key) {
  for (auto at = opener + 1; at < tokens.closer_of(opener); at = tokens.closer_of(at) + 1) {
    if (tokens[at + 1] == ":" && to_text(parse_literal(tokens[at]).value_or(Value{})) == quote(key))
      return at;
  }
  return tokens.closer_of(opener);
}

/// With its line, if nothing else is left there.
void erase_span(std::string& text, std::size_t start, std::size_t end) {
  const auto before = text.find_last_not_of(" \t", start - 1);
  const auto after = text.find_first_not_of(" \t\r", end);
  if (text[before] == '\n' && text[after] == '\n') {
    text.erase(before, after - before);
  } else {
    text.erase(start, end - start);
  }
}

}  // namespace

std::string without_case(std::string_view text, std::size_t index) {
  const Tokens tokens(text, json_syntax);
  const auto opener = opener_of_case(tokens, index);
  const auto closer = tokens.closer_of(opener);
  std::string rest(text);
  if (tokens[closer + 1] == ",") rest.erase(tokens.offset(closer + 1), 1);
  erase_span(rest, tokens.offset(opener), tokens.end_offset(closer));
  if (tokens[closer + 1] != "," && tokens[opener - 1] == ",")
    rest.erase(tokens.offset(opener - 1), 1);
  return rest;
}

std::string with_member(std::string_view text, std::size_t index, const std::string& key,
                        const std::string& value) {
  const Tokens tokens(text, json_syntax);
  const auto opener = opener_of_case(tokens, index);
  const auto closer = tokens.closer_of(opener);
  std::string changed(text);
  if (const auto at = key_in(tokens, opener, key); at != closer) {
    const auto start = tokens.offset(at + 2);
    return changed.replace(start, tokens.end_offset(tokens.closer_of(at + 2)) - start, value);
  }
  // It is parted from its neighbour as the first member is from the brace.
  const auto first = tokens.offset(opener + 1);
  const auto blanks_start = text.find_last_not_of(" \t\r\n", first - 1) + 1;
  const auto blanks = text.substr(blanks_start, first - blanks_start);
  const auto gap = std::string(",").append(blanks.empty() ? " " : blanks);
  const auto member = quote(key) + ": " + value;
  return key == "name" ? changed.insert(first, member + gap)
                       : changed.insert(tokens.end_offset(closer - 1), gap + member);
}

}  // namespace judge
