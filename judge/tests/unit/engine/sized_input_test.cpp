#include "engine/core/sized_input.hpp"

#include "engine/core/completion.hpp"
#include "inputs/validity.hpp"
#include "tests/support/memory_problem.hpp"
#include "tests/support/refusal.hpp"
#include "tests/unit/inputs/stated.hpp"

namespace judge::tests {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class InputsOfASize : public MemoryProblem {
 protected:
  void state(const std::string& parameters, const std::string& inputs) {
    built_.problem = stated(parameters, inputs);
  }

  SizedInput make(std::int64_t size, const char* shape = "random") {
    return make_sized(built_.problem, rules_, {shape, size, 1});
  }
  SizedInput largest(const char* shape = "random") {
    return make(size_of_largest(built_.problem), shape);
  }

  Rules rules_{built_};
};

TEST_F(InputsOfASize, AMillionStringsAreAllMade) {
  state("vector<string> p",
        R"("p": {"lengths": [[1, 1000000], [1, 20]], "alphabet": "0123456789"})");
  const auto made = largest("smallest values");
  EXPECT_EQ(made.recipe.text(), "size 1,000,000, smallest values");
  ASSERT_EQ(made.refusal, "");
  EXPECT_EQ(made.recipe.reached, 1'000'000);
  EXPECT_FALSE(made.shortfall);
}

TEST_F(InputsOfASize, TheLargestHasEveryParameterAtItsOwnLimit) {
  state("int n, vector<int> a, vector<string> w",
        R"("n": {"range": [1, 90000]}, "a": {"lengths": [[1, 30]], "range": [1, "n"]},
           "w": {"lengths": [[1, 500], [1, 7]], "alphabet": "ab"})");
  const auto made = largest();
  const auto input = made.input.value_or(List{});
  EXPECT_EQ(length_of(input.at(0)), 90'000);
  EXPECT_EQ(length_of(input.at(1)), 30);
  EXPECT_EQ(length_of(input.at(2)), 500);
  EXPECT_FALSE(made.shortfall);
  EXPECT_THAT(make(400).shortfall.value_or(Shortfall{}).text(),
              HasSubstr("n = 400, but the constraints allow 90,000"));
}

TEST_F(InputsOfASize, OneWithTooManyValuesIsRefused) {
  state("vector<vector<int>> a",
        R"("a": {"lengths": [[1, 100000], [1, 100000]], "range": [0, 1]})");
  EXPECT_THAT(make(100'000).refusal, AllOf(HasSubstr("too many values"), HasSubstr("1,449")));
}

TEST_F(InputsOfASize, OneThatRunsOutOfDistinctItemsIsRefusedOrSaysSo) {
  state("vector<string> w",
        R"("w": {"lengths": [[1, 900], 3], "alphabet": "ab", "distinct": true})");
  EXPECT_THAT(make(500).refusal, HasSubstr("only 8 items"));
  EXPECT_EQ(largest().recipe.text(), "size 8, random");
  EXPECT_EQ(largest().shortfall.value_or(Shortfall{}).limit, 900);
}

TEST_F(InputsOfASize, AStoredCaseAboveANarrowedRangeIsRefusedByName) {
  for (const auto& [parameters, inputs] :
       {std::pair("vector<int> a", R"("a": {"lengths": [[1, 100]], "range": [0, 9]})"),
        {"vector<int> a", R"("a": {"lengths": [[1, 5000]], "range": [1, 100], "distinct": true})"},
        {"int n, string s",
         R"("n": {"range": [1, 100]}, "s": {"lengths": ["n"], "alphabet": "a"})"},
        {"int n", R"("n": {"range": [1, 100]})"}}) {
    state(parameters, inputs);
    std::vector<Case> cases{{.name = "big", .large = LargeInput{"random", 5000}}};
    EXPECT_THAT(refusal_of([&] { complete_cases(built_, cases); }),
                AllOf(HasSubstr("big"), HasSubstr("5,000"), HasSubstr("at most 100")))
        << inputs;
  }
}

TEST_F(InputsOfASize, AStoredRecipeIsMadeOnceUntilItOrTheConstraintsChange) {
  const auto expanded = [&](std::int64_t seed) {
    std::vector<Case> cases{
        {.expected = Value{std::int64_t{0}}, .large = LargeInput{"random", 40, seed}}};
    complete_cases(built_, cases);
    return cases.front();
  };
  const auto* parameters = "vector<string> w, double x";
  const std::string inputs =
      R"("w": {"lengths": [[1, 50], 3], "alphabet": "a\"\n가"}, "x": {"range": [2, 2]})";
  state(parameters, inputs);
  const auto made = expanded(1);
  const auto recalled = expanded(1);
  EXPECT_FALSE(made.input.began_as_text());
  EXPECT_TRUE(recalled.input.began_as_text());
  EXPECT_EQ(to_text(*recalled.input), made.input.text());
  EXPECT_EQ(recalled.large.value_or(LargeInput{}).reached, 40);
  EXPECT_NE(expanded(2).input.text(), made.input.text());
  state(parameters, replace_all(inputs, "[2, 2]", "[3, 3]"));
  EXPECT_THAT(expanded(1).input.text(), testing::EndsWith(",3.0]"));
}

TEST_F(InputsOfASize, AGeneratorIsAskedForTheLimitThatIsStated) {
  state("vector<string> w", R"("w": {"lengths": [[1, 300], [1, 5]]})");
  EXPECT_EQ(size_of_largest(built_.problem), 300);
  state("vector<string> w", "");
  EXPECT_EQ(size_of_largest(built_.problem), 100'000);
}

}  // namespace
}  // namespace judge::tests
