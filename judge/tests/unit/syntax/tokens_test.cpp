#include <gmock/gmock.h>

#include "syntax/tokens.hpp"

namespace judge::tests {
namespace {

std::string tokens_of(std::string_view text, const Syntax& syntax) {
  const Tokens tokens(text, syntax);
  Words all;
  for (std::size_t i = 0; i < tokens.size(); ++i) all.emplace_back(tokens[i]);
  return join(all, "|");
}

TEST(Tokens, SpareCommentsAndKeepStringsWhole) {
  EXPECT_EQ(tokens_of("#define A \\\n 1 // c\nx<<=1'000+1e-3/*y*/-R\"t()\")t\"+'\\''",
                      {.has_directives = true}),
            "#define A \\\n 1 |x|<<=|1'000|+|1e-3|-|R\"t()\")t\"|+|'\\''");
  EXPECT_EQ(
      tokens_of("a//2 # b\n'''c'\n''' 0..<9", {.line_comment = "#", .has_triple_quotes = true}),
      "a|//|2|'''c'\n'''|0|..<|9");
  EXPECT_EQ(tokens_of("a/b+/[/'](/g", {.has_regex_literals = true}), "a|/|b|+|/[/'](/|g");
}

TEST(Tokens, PairBracketsAndSurviveAnOpenEnd) {
  const Tokens tokens("f(a[1]) { \"open", {});
  EXPECT_EQ(tokens.closer_of(1), 6U);
  EXPECT_EQ(tokens.closer_of(7), 7U);
  EXPECT_EQ(tokens[8], "\"open");
  EXPECT_EQ(tokens[9], "");
}

}  // namespace
}  // namespace judge::tests
