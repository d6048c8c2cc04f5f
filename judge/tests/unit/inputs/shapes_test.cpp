#include "inputs/shapes.hpp"

#include <gmock/gmock.h>

#include "model/constraint_text.hpp"
#include "tests/unit/inputs/stated.hpp"

namespace judge::tests {
namespace {

/// A line for each shape.
std::string every_shape(const Problem& problem, std::int64_t size) {
  std::string lines = "\n";
  for (const auto& shape : shapes_for(problem))
    lines += fmt::format("{} {}\n", shape,
                         to_text(shaped_input(problem, shape, size, 1).value_or(List{})));
  return lines;
}

TEST(Shapes, NeverChangeSinceStoredCasesNameThem) {
  EXPECT_EQ(every_shape(stated("vector<int> a, string s, int k",
                               R"j("a": {"lengths": [[1, 99]], "range": [0, 99]},
      "s": {"lengths": [[1, 99]], "alphabet": "abcdefg"}, "k": {"range": [1, "len(a)"]})j"),
                        5),
            R"(
random [[90,35,61,48,45],"dbebc",5]
sorted [[35,45,48,61,90],"bbcde",5]
reversed [[90,61,48,45,35],"edcbb",5]
all equal [[65,65,65,65,65],"ccccc",5]
all different [[0,61,22,83,44],"fgabc",5]
alternating [[0,99,0,99,0],"agaga",5]
palindrome [[90,35,61,48,45],"dbebd",5]
largest values [[99,99,99,99,99],"ggggg",5]
smallest values [[0,0,0,0,0],"aaaaa",1]
)");
  EXPECT_EQ(
      every_shape(
          stated("vector<string> g, double x",
                 R"("g": {"lengths": [[1, 9], [1, 9]], "alphabet": ".#"}, "x": {"range": [0, 8]})"),
          3),
      R"(
random [["#.#","#.#","#.."],3.1662750244140625]
sorted [["#.#","#.#","#.."],3.1662750244140625]
reversed [["#..","#.#","#.#"],3.1662750244140625]
all equal [["###","###","###"],1.8780517578125]
all different [["...","#..",".#."],1.8780517578125]
alternating [[".#.","#.#",".#."],1.8780517578125]
largest values [["###","###","###"],8.0]
smallest values [["...","...","..."],0.0]
)");
  EXPECT_EQ(every_shape(stated("long long n", R"("n": {"range": [1, 1000000000000]})"), 1000), R"(
random [945]
largest values [1000]
smallest values [1]
)");
}

TEST(Shapes, ObeyEveryForm) {
  for (const auto& problem : problems_of_every_form()) {
    for (const auto& shape : shapes_for(problem)) {
      for (const auto size : {std::int64_t{1}, std::int64_t{17}, largest_size(problem)}) {
        const auto input = shaped_input(problem, shape, size, 2);
        ASSERT_TRUE(input) << shape << " " << size << " " << constraints_text(problem);
        EXPECT_EQ(objection_to(problem, input.value_or(List{})), "");
      }
    }
  }
}

TEST(Shapes, ReachTheGreatestLengthsThatFitInMemory) {
  const auto graph = problems_of_every_form()[2];
  EXPECT_EQ(largest_size(graph), 1999);
  EXPECT_EQ(length_of(shaped_input(graph, "random", 1999, 1).value_or(List{}).at(0)), 2000);
  EXPECT_EQ(
      largest_size(stated("vector<vector<int>> a",
                          R"("a": {"lengths": [[1, 100000], [1, 100000]], "range": [0, 1]})")),
      1449);
  EXPECT_EQ(
      largest_size(stated("int n, vector<int> a",
                          R"("n": {"range": [1, 10]}, "a": {"lengths": [11], "range": [0, 99]})")),
      10);
}

TEST(Shapes, AreEmptyWhereNoneCanBeMade) {
  EXPECT_FALSE(shaped_input(stated("int n", ""), "random", 5, 1));
  EXPECT_FALSE(shaped_input(stated("int n", R"("n": {"range": [1, 9]})"), "round", 5, 1));
  EXPECT_FALSE(shaped_input(
      stated("vector<int> a", R"("a": {"lengths": [5], "range": [1, 4], "distinct": true})"),
      "random", 5, 1));
}

}  // namespace
}  // namespace judge::tests
