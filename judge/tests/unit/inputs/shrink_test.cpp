#include "inputs/shrink.hpp"

#include <gmock/gmock.h>

#include "inputs/draw.hpp"
#include "inputs/shapes.hpp"
#include "tests/unit/inputs/stated.hpp"

namespace judge::tests {
namespace {

struct Shrunk {
  std::string input;
  std::size_t offers = 0;
};

Shrunk shrunk(const Problem& problem, List input, const TakeInput& fails) {
  EXPECT_TRUE(fails(input));
  std::size_t offers = 0;
  const auto take = [&](const List& smaller) {
    ++offers;
    if (!objection_to(problem, smaller).empty() || !fails(smaller)) return false;
    input = smaller;
    return true;
  };
  while (offers < 100'000 && offer_smaller(problem, List(input), take)) {
  }
  return {to_text(input), offers};
}

/// Whether some integer of the first argument and the one after it satisfy `pair`.
TakeInput has_neighbours(const std::function<bool(std::int64_t, std::int64_t)>& pair) {
  return [pair](const List& input) {
    const auto& list = input[0].get<List>();
    return std::ranges::adjacent_find(list, pair, &Value::get<std::int64_t>) != list.end();
  };
}

Problem many_numbers() {
  return stated("vector<int> a", R"("a": {"lengths": [[1, 100000]], "range": [0, 1000000000]})");
}

TEST(Shrinking, KeepsNumbersEqualOrInStep) {
  const auto smallest = [](const char* start, auto pair) {
    const auto result = shrunk(many_numbers(), arguments(start), has_neighbours(pair));
    EXPECT_LT(result.offers, 2000U) << start;
    return result.input;
  };
  EXPECT_EQ(smallest("[[7, 1000000000, 1000000000, 3]]",
                     [](auto a, auto b) { return a == b && a > 500; }),
            "[[501,501]]");
  EXPECT_EQ(
      smallest("[[5, 900000946, 900000947]]", [](auto a, auto b) { return a > 500 && b == a + 1; }),
      "[[501,502]]");
  EXPECT_EQ(smallest("[[987654321, 87654321]]", [](auto a, auto b) { return a > b && b > 500; }),
            "[[502,501]]");
  EXPECT_EQ(smallest("[[987654321, 887654321]]", [](auto a, auto b) { return a + b > 1500000000; }),
            "[[500000001,1000000000]]");
  EXPECT_EQ(smallest("[[987654322, 5]]", [](auto a, auto) { return a > 500 && a % 2 == 0; }),
            "[[502,0]]");
}

TEST(Shrinking, KeepsValuesEqualAcrossParametersAndRows) {
  const auto problem = stated(
      "int k, vector<vector<int>> rows",
      R"("k": {"range": [-999999, 999999]}, "rows": {"lengths": [[1, 9], [1, 9]], "range": [-999999, 999999]})");
  const auto repeats_a_row_with_k = [](const List& input) {
    const auto& rows = input[1].get<List>();
    return rows.size() > 1 && are_equal(rows.front(), rows.back()) && length_of(input[0]) < -70 &&
           are_equal(rows[0].get<List>().back(), input[0]);
  };
  EXPECT_EQ(shrunk(problem, arguments("[-8123, [[4, 9, -8123], [1], [4, 9, -8123]]]"),
                   repeats_a_row_with_k)
                .input,
            "[-71,[[-71],[-71]]]");
}

TEST(Shrinking, KeepsStringsEqual) {
  const auto problem =
      stated("string s, vector<string> w", R"("s": {"lengths": [[1, 20]], "alphabet": "abcdefgh"},
      "w": {"lengths": [[1, 9], [1, 20]], "alphabet": "abcdefgh"})");
  const auto lists_s_with_two_letters = [](const List& input) {
    const auto& text = input[0].get<std::string>();
    return are_equal(input[1].get<List>().back(), input[0]) && text.front() != text.back();
  };
  EXPECT_EQ(
      shrunk(problem, arguments(R"(["hgfeg", ["cc", "hgfeg"]])"), lists_s_with_two_letters).input,
      R"(["ab",["ab"]])");
}

TEST(Shrinking, FindsTheLeastWholeDouble) {
  const auto problem = stated("double x", R"("x": {"range": [0, 1e9]})");
  const auto result = shrunk(problem, arguments("[987654321.25]"),
                             [](const List& input) { return input[0].get<double>() > 6e8; });
  EXPECT_EQ(result.input, "[600000001.0]");
  EXPECT_LT(result.offers, 2000U);
}

TEST(Shrinking, MovesAnIndexWithItsItem) {
  const auto problem = stated(
      "vector<int> a, int k",
      R"j("a": {"lengths": [[1, 99]], "range": [0, 99]}, "k": {"range": [0, "len(a) - 1"]})j");
  const auto points_at_a_large_item = [](const List& input) {
    return length_of(input[0].get<List>().at(length_of(input[1]))) > 50;
  };
  EXPECT_EQ(shrunk(problem, arguments("[[1, 2, 3, 4, 77, 5], 4]"), points_at_a_large_item).input,
            "[[51],0]");
}

TEST(Shrinking, ReachesTheSmallestInputOfEveryForm) {
  const Words smallest{"[1,[0]]",
                       "[0,1,10]",
                       "[2,[[1,2,5]]]",
                       "[[0,0],[[0,1]]]",
                       R"([[".","."],0,"up"])",
                       R"(["1000",2])",
                       "[[2],[[false]]]",
                       R"([["a"],[0.0]])"};
  const auto problems = problems_of_every_form();
  for (std::size_t i = 0; i < problems.size(); ++i) {
    Random random(5);
    const auto fails = [i](const List& input) { return i != 2 || length_of(input[1]) > 0; };
    for (const int size : {3, 8, 15})
      EXPECT_EQ(shrunk(problems[i], random_input(problems[i], random, size), fails).input,
                smallest[i]);
  }
}

TEST(Shrinking, StaysWithinWhatIsAssumed) {
  const auto problem = stated(
      "vector<int> a",
      R"("a": {"lengths": [3], "range": [0, 9], "assumed": ["lengths"], "relations": ["a[i] != 0"]})");
  EXPECT_EQ(shrunk(problem, arguments("[[4, 5, 6]]"), [](const List&) { return true; }).input,
            "[[1,1,1]]");
}

TEST(Shrinking, CutsALargeInputInFewSteps) {
  const auto problem = stated("vector<int> a, vector<int> b",
                              R"("a": {"lengths": [[1, 100000]], "range": [0, 1000000000]},
      "b": {"lengths": ["a"], "range": [0, 9]})");
  const auto result = shrunk(problem, shaped_input(problem, "random", 100'000, 1).value_or(List{}),
                             has_neighbours([](auto a, auto) { return a > 999'000'000; }));
  EXPECT_EQ(result.input, "[[999000001,0],[0,0]]");
  EXPECT_LT(result.offers, 2000U);
}

}  // namespace
}  // namespace judge::tests
