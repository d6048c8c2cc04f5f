#include <gmock/gmock.h>

#include "inputs/draw.hpp"
#include "inputs/shrink.hpp"
#include "inputs/validity.hpp"
#include "model/difference.hpp"
#include "model/verdict.hpp"
#include "syntax/literal.hpp"
#include "syntax/signature.hpp"
#include "tests/support/refusal.hpp"
#include "tests/unit/inputs/stated.hpp"
#include "text/text.hpp"

namespace judge::tests {
namespace {

using testing::HasSubstr;

std::string difference(std::string_view expected, std::string_view actual) {
  return first_difference(parse_literal(expected).value_or(Value{}),
                          parse_literal(actual).value_or(Value{}), 1e-6)
      .value_or("same")
      .english();
}

TEST(Difference, NamesTheFirstIndex) {
  EXPECT_EQ(difference("[[1],[2,3]]", "[[1],[2,4]]"),
            "First difference at index [1][1]: expected 3, yours is 4.");
  EXPECT_EQ(difference("[1,2]", "[1]"),
            "First difference at index [1]: expected 2 items, yours has 1.");
}

TEST(Difference, ToleratesDoublesAlone) {
  EXPECT_EQ(difference("0.3", "0.30000000000000004"), "same");
  EXPECT_EQ(difference("1e12", "1000000000001.0"), "same");
  EXPECT_NE(difference("0.3", "0.30001"), "same");
  EXPECT_NE(difference("9007199254740993", "9007199254740992"), "same");
}

TEST(Signature, IgnoresConstReferencesAndSpacing) {
  EXPECT_EQ(
      spell(parse_signature("std::vector< vector<long long> >solution(const string &s,bool b) {")),
      "vector<vector<long long>> solution(string s, bool b)");
}

TEST(Signature, RefusesOtherTypesByName) {
  const auto refusal = [](const char* text) { return refusal_of([&] { parse_signature(text); }); };
  EXPECT_THAT(refusal("int solution(map<int, int> m)"), HasSubstr("`map<int, int>`"));
  EXPECT_THAT(refusal("void solution(int n)"), HasSubstr("`void`"));
  EXPECT_THAT(refusal("int solution(unsigned int n)"), HasSubstr("`unsigned int`"));
  EXPECT_THAT(refusal("int solution(vector<vector<vector<vector<int>>>> a)"),
              HasSubstr("nested 4 deep"));
  EXPECT_THAT(refusal("int solution(int a,int b,int c,int d,int e,int f,int g,int h,int i)"),
              HasSubstr("at most 8"));
}

TEST(Verdict, HasOnePrecedence) {
  const auto verdict = [](const Execution& execution) {
    return breach_of(execution, {1, 100}).value_or(Breach{Verdict::ac}).verdict;
  };
  EXPECT_EQ(verdict({.ending = Ending::returned, .time_ms = 1000, .memory_mb = 100}), Verdict::ac);
  EXPECT_EQ(verdict({.ending = Ending::returned, .time_ms = 1001}), Verdict::tle);
  EXPECT_EQ(verdict({.ending = Ending::crashed, .time_ms = 1001, .memory_mb = 101}), Verdict::mle);
  EXPECT_EQ(verdict({.ending = Ending::too_much_output, .memory_mb = 101}), Verdict::ole);
}

TEST(Text, StaysText) {
  EXPECT_EQ(display_width("양궁 a"), 6U);
  EXPECT_EQ(clip("양궁대회", 6), "양궁…");
  EXPECT_THAT(printable("a\x1b[2J\xff\u009b\u202e\uffff"), testing::MatchesRegex("[ -~]*"));
}

TEST(Sampling, DrawsWithinTheConstraintsAndShrinksToAnEnd) {
  const auto problem = stated("int n, vector<int> a, vector<string> w", R"(
      "n": {"range": [1, 50]}, "a": {"lengths": ["n"], "range": [-1000, 1000]},
      "w": {"lengths": [[0, 9], [1, 5]], "alphabet": "가b"})");
  Random random(1);
  for (int size = 1; size < 40; ++size) {
    auto input = random_input(problem, random, size);
    ASSERT_EQ(violation(problem.signature, problem.constraints, input), std::nullopt);
    const auto is_valid = [&](const List& smaller) {
      return !violation(problem.signature, problem.constraints, smaller);
    };
    EXPECT_EQ(to_text(shrink_plainly(problem.signature, input, {is_valid})), "[1,[0],[]]");
  }
}

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random(0).next(), 0xE220A8397B1DCDAF); }

}  // namespace
}  // namespace judge::tests
