#include "model/difference.hpp"

#include <gmock/gmock.h>

#include "syntax/literal.hpp"

namespace judge::tests {
namespace {

std::string difference_of(const char* expected, const char* actual, const Problem& problem,
                          bool is_page_example = false) {
  return first_difference(parse_literal(expected).value_or(Value{}),
                          parse_literal(actual).value_or(Value{}), problem, is_page_example)
      .value_or("")
      .english();
}

TEST(AnswerOrder, IsHintedAtWhereNothingElseDiffers) {
  EXPECT_THAT(difference_of("[1, 2]", "[2, 1]", {}), testing::HasSubstr("Only the order differs"));
  EXPECT_EQ(difference_of("[1, 2]", "[2, 2]", {}),
            "First difference at index [0]: expected 1, yours is 2.");
}

TEST(AnswerOrder, IsFreeForTheOutermostVectorUnderAnyOrder) {
  const Problem problem{.any_order = true};
  EXPECT_EQ(difference_of("[[1, 2], [3]]", "[[3], [1, 2]]", problem), "");
  EXPECT_EQ(difference_of("[0.1, 0.7]", "[0.70000001, 0.1]", problem), "");
  EXPECT_NE(difference_of("[[1, 2], [3]]", "[[3], [2, 1]]", problem), "");
  EXPECT_NE(difference_of("[1, 1, 2]", "[1, 2, 2]", problem), "");
}

TEST(PageExamples, AreExactOnlyToTheDigitsTheyShow) {
  EXPECT_EQ(difference_of("0.33333", "0.3333333333333333", {}, true), "");
  EXPECT_EQ(difference_of("[0.667, -0.666]", "[0.6666666, -0.6666666]", {}, true), "");
  EXPECT_NE(difference_of("0.33333", "0.3333333333333333", {}), "");
  EXPECT_NE(difference_of("0.33333", "0.33335", {}, true), "");
  EXPECT_NE(difference_of("94.0", "94.04", {}, true), "");
  EXPECT_NE(difference_of("5.5", "5.54", {}, true), "");
}

TEST(PageExamples, OfFewDigitsAreExact) {
  EXPECT_NE(difference_of("0.2", "0.29", {}, true), "");
  EXPECT_NE(difference_of("0.2", "0.21", {}, true), "");
  EXPECT_NE(difference_of("12.35", "12.354", {}, true), "");
  EXPECT_NE(difference_of("0.002", "0.0029", {}, true), "");
}

TEST(Strings, AreBothShownIfShort) {
  EXPECT_EQ(difference_of(R"("0")", R"("00")", {}),
            R"(The answer differs: expected "0", yours is "00".)");
  const auto* letters = R"("abcdefghijklmnopqrstuvwxyz")";
  EXPECT_THAT(difference_of(letters, R"("abcdefghijklmnopqrstuvwxyz!")", {}),
              testing::HasSubstr(R"(expected 26 characters, yours goes on with "!")"));
  EXPECT_THAT(difference_of(letters, R"("abcdefghijklmnopqrstuvw")", {}),
              testing::HasSubstr(R"(yours ends after 23 characters, without "xyz")"));
}

}  // namespace
}  // namespace judge::tests
