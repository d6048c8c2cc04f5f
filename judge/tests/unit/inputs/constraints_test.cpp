#include <gmock/gmock.h>

#include <set>

#include "inputs/draw.hpp"
#include "model/constraint_text.hpp"
#include "tests/support/refusal.hpp"
#include "tests/unit/inputs/stated.hpp"

namespace judge::tests {
namespace {

TEST(Constraints, NameWhatAnInputBreaks) {
  const auto problems = problems_of_every_form();
  const std::vector<std::tuple<int, const char*, const char*>> rows{
      {0, "[2, [1, 0]]", ""},
      {0, "[3, [1, 0]]", "k breaks k <= len(a): k is 3 and len(a) is 2"},
      {0, "[1, [0, 2]]", "a breaks a[i] < len(a): a[i] is 2 and len(a) is 2"},
      {1, "[4, 4, 10]", "b breaks b > a: b is 4 and a is 4"},
      {1, "[4, 5, 15]", "c breaks c % 10 == 0: c is 15"},
      {2, "[3, [[1, 2, 5], [2, 1, 9]]]", ""},
      {2, "[2, [[1, 2, 4]]]", "e[0][2] is 4, but must be from 5 to 9"},
      {2, "[3, [[1, 2, 5], [3, 3, 5]]]",
       "e breaks e[i][0] != e[i][1]: e[i][0] is 3 and e[i][1] is 3"},
      {2, "[3, [[1, 2, 5]]]", "e breaks len(e) == n - 1: len(e) is 1 and n is 3"},
      {3, "[[1, 2], [[0, 1]]]", "a has 1 before 2, but must be in descending order"},
      {4, R"([[".", ".."], 0, "up"])", "g[1] has length 2, but must have 1, like the first row"},
      {4, R"([[".", "#"], 0, "down"])", R"(way is "down", but must be one of ["left","up"])"},
      {5, R"(["0123", 2])", R"(s is "0123", but must not begin with 0)"},
      {5, R"(["12345", 2])", "s breaks len(s) % m == 0: len(s) is 5 and m is 2"}};
  for (const auto& [problem, input, cause] : rows)
    EXPECT_EQ(objection_to(problems[problem], arguments(input)), cause);
}

TEST(Constraints, AreRefusedWithTheirCause) {
  const std::vector<std::pair<const char*, const char*>> rows{
      {R"("n": {"range": [1, "m"]})", "`m` is not a parameter"},
      {R"("n": {"range": [1, "a"]})", "its length is len(a)"},
      {R"("n": {"relations": ["n % 0 == 0"]})", "a divisor must not be 0"},
      {R"("a": {"sorted": true})", R"("ascending" or "descending")"},
      {R"("a": {"choices": ["x"]})", "a list of the allowed values"},
      {R"("a": {"columns": [5]})", "ranges"},
      {R"("a": {"assumed": ["alphabet"]})", "a list of some of"}};
  for (const auto& row : rows) {
    EXPECT_THAT(
        refusal_of([&] { stated("int n, vector<int> a, vector<int> b", row.first); }),
        testing::AllOf(testing::StartsWith("problem.json:1: "), testing::HasSubstr(row.second)));
  }
}

TEST(Constraints, SurviveBeingWrittenAndRead) {
  for (auto problem : problems_of_every_form()) {
    problem.words = arguments(R"(["출구", 7])");
    problem.unread = {"미로에는 \"출구\"가 있습니다."};
    const auto again = parse_problem(problem_text(problem), "", "");
    EXPECT_EQ(constraints_text(again), constraints_text(problem));
    EXPECT_EQ(to_text(again.words), to_text(problem.words));
    EXPECT_EQ(again.unread, problem.unread);
  }
}

TEST(Constraints, AnAssumptionSteersDrawingButRefusesNothing) {
  const auto problem =
      stated("string s", R"("s": {"lengths": [[1, 3]], "alphabet": "a", "assumed": ["alphabet"]})");
  Random random(1);
  EXPECT_THAT(to_text(random_input(problem, random, 9)), testing::MatchesRegex(R"(\["a+"\])"));
  EXPECT_EQ(objection_to(problem, arguments(R"(["xyz"])")), "");
  EXPECT_NE(objection_to(problem, arguments(R"(["aaaa"])")), "");
}

TEST(RandomInputs, FitEveryFormWithoutDiscarding) {
  for (const auto& problem : problems_of_every_form()) {
    EXPECT_THAT(unstated_constraints(problem), testing::IsEmpty());
    Random random(7);
    std::set<std::string> different;
    for (int i = 0; i < 300; ++i) {
      const auto input = random_input(problem, random, 1 + (i / 5));
      ASSERT_EQ(objection_to(problem, input), "") << to_text(input);
      different.insert(to_text(input));
    }
    EXPECT_GT(different.size(), 200U) << constraints_text(problem);
  }
}

TEST(RandomInputs, EndWhereTheConstraintsContradictEachOther) {
  const auto problem = stated("long long a, long long b",
                              R"("a": {"range": [0, "b - 1"]}, "b": {"range": [0, "a - 1"]})");
  Random random(1);
  EXPECT_NE(objection_to(problem, random_input(problem, random, 5)), "");
}

}  // namespace
}  // namespace judge::tests
