#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Strength : public Workspace {
 protected:
  void SetUp() override { make_counting_problem(100); }
};

TEST_F(Strength, SortsMutantsAndSavesTheFewestCasesThatCatchTheMissed) {
  write("solution/solution.cpp",
        "int solution(int n) {\n  if (n < 100) return n;\n  while (true) {}\n}");
  const Words command{"case", "strength", "--budget", "0", "--time-limit", "0.2", "--json"};
  const auto first = judge(command);
  EXPECT_EQ(first.exit, 1);
  const auto result = first.json();
  // `>` and the lost return loop on every case; `<=`, 101 and false change nothing; 99 is missed.
  EXPECT_EQ(result["caught"], 2);
  EXPECT_EQ(result["equivalent"], 3);
  EXPECT_EQ(result["mutants"], 6);
  ASSERT_EQ(result["missed"].size(), 1U);
  const auto& missed = result["missed"][0];
  EXPECT_EQ(Json({missed["line"], missed["before"], missed["after"],
                  missed["counterexample"]["input"]["n"]})
                .dump(),
            R"([2,"100","99",99])");

  EXPECT_EQ(judge({"case", "strength", "--budget", "0", "--time-limit", "0.2", "--save", "--html",
                   "page.html"})
                .exit,
            0);
  EXPECT_THAT(read("cases/custom.json"),
              HasSubstr("Catches solution.cpp:2 if `100` becomes `99`."));
  EXPECT_THAT(
      read("page.html"),
      testing::ContainsRegex("if \\(n &lt; 100\\) return n;</code></div><div class=\"missed\">"));
  const auto again = judge(command);
  EXPECT_EQ(again.exit, 0);
  EXPECT_EQ(again.json()["caught"], 3);
}

TEST_F(Strength, TakesWrongFilesAsTheyAreAndFindsOneCaseForThemAll) {
  write("group/a.cpp", "int solution(int n) { return n % 10 == 7 ? 0 : n; }");
  write("group/b.cpp", "int solution(int n) { return n > 50 ? 0 : n; }");
  write("group/c.cpp", "int solution(int n) { return 0; }");
  const auto result = report({"case", "strength", "group", "--save"});
  EXPECT_EQ(result["mutants"], 3);
  EXPECT_EQ(result["caught"], 1);
  EXPECT_EQ(result["missed"][1]["line"], nullptr);
  EXPECT_EQ(result["missed"][1]["counterexample"]["input"]["n"], 51);
  EXPECT_EQ(result["saved"].size(), 1U);
  EXPECT_THAT(
      judge({"run", "group/b.cpp"}).words(),
      testing::ContainsRegex("n = 57 .* Note: Catches the mistake in a.cpp; the mistake in b.cpp"));
}

TEST_F(Strength, DoesNotCallASlowerMutantCaughtWhileRunAcceptsIt) {
  if (!can_judge("a.py")) GTEST_SKIP();
  write("a.py",
        "import time\ndef solution(n):\n    if False:\n        time.sleep(0.3)\n    return n\n");
  write("cases/rules.cpp", replace_all(read("cases/rules.cpp"), "100", "3"));
  const auto result = report({"case", "strength", "a.py", "--budget", "0"});
  // With `True` it sleeps, but ends in time.
  EXPECT_EQ(result["caught"], 0);
  EXPECT_GT(result["equivalent"], 1);
}

TEST_F(Strength, LeavesUndecidedWhatTheBudgetDidNotReach) {
  write("a.cpp", "int solution(int n) { return n + 0; }");
  const auto outcome =
      judge({"case", "strength", "a.cpp", "--budget", "0.000001", "--restart", "--json"});
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_EQ(outcome.json()["undecided"], 3);
  EXPECT_EQ(outcome.json()["mutants"], 3);
}

}  // namespace
}  // namespace judge::tests
