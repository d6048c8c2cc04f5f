#include <csignal>

#include "languages/language.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Verify : public Workspace {
 protected:
  [[nodiscard]] Json verify(const std::string& text, Words flags = {}) const {
    write("a.cpp", "#include <cstdio>\n#include <cstdlib>\n#include <unistd.h>\n" + text);
    flags.insert(flags.begin(), {"verify", "a.cpp"});
    return report(flags);
  }
};

TEST_F(Verify, AcceptsTheModelSolutionOnAllInputs) {
  const auto result = report({"verify", "--restart", "--budget", "0"});
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_EQ(result["checked"], 352715);
  EXPECT_EQ(result["complete"], true);
  EXPECT_EQ(result["counterexample"], nullptr);
}

// Each header's input was found without the judge, by a fork for each input in order.
TEST_F(Verify, FindsEachMistakesSmallestFailingInput) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_root / "solution/mistakes")) {
    if (!can_judge(entry.path())) continue;
    const auto found =
        report({"verify", entry.path(), "--restart", "--budget", "0"})["counterexample"];
    EXPECT_EQ(found["smallest"], true);
    EXPECT_THAT(text_of(entry.path()), HasSubstr("input: n = " + found["input"]["n"].dump() +
                                                 ", info = " + found["input"]["info"].dump()));
    ++count;
  }
  EXPECT_GE(count, 12);
}

TEST_F(Verify, CountsTheVisitingOrderMistake) {
  for (const auto& language : languages()) {
    const auto name = language.file_named("visiting_order");
    if (!std::filesystem::exists(source_root / "solution/mistakes" / name) || !can_judge(name))
      continue;
    write(name, text_of(Path("solution/mistakes") / name));
    EXPECT_EQ(report({"verify", name, "--budget", "0"})["complete"], false);
    const auto result = report({"verify", name, "--all", "--budget", "0"});
    EXPECT_EQ(result["failed_by_diagnosis"], Json({{"tie-break", 1145}}));
    EXPECT_EQ(result["complete"], true);
  }
}

TEST_F(Verify, PinsEachKindOfFailureToItsInput) {
  make_counting_problem(9000);
  const std::map<std::string, std::string> verdicts{
      {"abort();", "RE"},
      {"exit(0);", "RE"},
      {"_exit(0);", "RE"},
      {"while (true) {}", "TLE"},
      {"usleep(400000);", "TLE"},
      {"return -1;", "WA"},
      {"while (true) puts(\"again\");", "OLE"},
      {"volatile char* p = (char*)malloc(90 << 20); for (int i = 0; i < 90 << 20; i += 4096) p[i] "
       "= 1;",
       "MLE"}};
  for (const auto& [statement, verdict] : verdicts) {
    const auto seconds = verdict == "TLE" ? "0.2" : "10";
    const auto result = verify(
        "int solution(int n) { if (n == 5432 || n == 8000) { " + statement + " } return n; }",
        {"--time-limit", seconds, "--memory-limit", "64", "--all"});
    EXPECT_EQ(result["verdict"], verdict) << statement;
    EXPECT_EQ(result["counterexample"]["input"]["n"], 5432) << statement;
    EXPECT_EQ(result["failed"], 2) << statement;
    EXPECT_EQ(result["complete"], true) << statement;
  }
}

TEST_F(Verify, GoesOnWhereTheBudgetEnded) {
  make_counting_problem(600);
  const std::string slow = "int solution(int n) { usleep(2000); return n; }";
  const auto first = verify(slow, {"--budget", "0.05"});
  EXPECT_EQ(first["verdict"], "INCOMPLETE");
  const auto second = judge({"verify", "a.cpp", "--budget", "0.05"});
  EXPECT_EQ(second.exit, 3);
  EXPECT_THAT(second.words(),
              testing::AllOf(HasSubstr("of them now"), HasSubstr("The rest would take"),
                             Not(HasSubstr("verified"))));
  EXPECT_EQ(verify(slow, {"--budget", "0"})["checked"], 600);
  EXPECT_EQ(verify(slow, {"--budget", "0.01"})["verdict"], "AC");
  EXPECT_EQ(verify(slow, {"--budget", "0.01", "--time-limit", "9"})["verdict"], "INCOMPLETE");
  EXPECT_EQ(verify(slow + " ", {"--budget", "0.01"})["verdict"], "INCOMPLETE");
  EXPECT_EQ(verify(slow, {"--budget", "0.01", "--restart"})["verdict"], "INCOMPLETE");
}

TEST_F(Verify, SaysSoWhenTheBudgetEndsBeforeTheSmallestIsKnown) {
  make_counting_problem(9000);
  write("cases/examples.json",
        R"({"version": 1, "cases": [{"input": {"n": 8000}, "expected": 8000}]})");
  const auto result = verify("int solution(int n) { usleep(2000); return n < 7000 ? n : 0; }",
                             {"--budget", "0.1", "--jobs", "1"});
  EXPECT_EQ(result["counterexample"]["input"]["n"], 8000) << "stored cases go first";
  EXPECT_EQ(result["counterexample"]["smallest"], false);
}

TEST_F(Verify, KeepsItsProgressAfterCtrlC) {
  make_counting_problem(9000);
  use_own_cache();
  const auto before =
      verify("int solution(int n) { usleep(20000); return n; }", {"--budget", "0.01"})["checked"];
  const auto notes = [&] { return shell("cat cache/judge/* 2>/dev/null | tr -cd x").out; };
  const auto old_notes = notes();
  auto running = start({"verify", "a.cpp", "--budget", "0", "--json"});
  // It saves as it goes, so more checked marks in the cache show that it is under way.
  ASSERT_TRUE(eventually([&] { return notes().size() > old_notes.size() + 20; }));
  running.signal(SIGINT);
  const auto stopped = running.wait();
  EXPECT_EQ(stopped.exit, 3);
  EXPECT_GT(stopped.json()["checked"], before);
  EXPECT_GT(report({"verify", "a.cpp", "--budget", "0.01"})["checked"], stopped.json()["checked"]);
}

TEST_F(Verify, TrustsTheFreshProcessWhereTheTwoDisagree) {
  make_counting_problem(500);
  // Only the quickest isolation sets this variable.
  const auto result =
      verify("int solution(int n) { return n == 300 && getenv(\"LD_BIND_NOW\") ? 0 : n; }");
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_THAT(result["notes"].get<Words>(), testing::ElementsAre(HasSubstr("behaved differently")));
}

TEST_F(Verify, NeverJudgesOrStoresAnInvalidInputThatTheRulesList) {
  make_counting_problem(100);
  write("cases/problem.json", replace_all(read("cases/problem.json"), "null", "[0, 89]"));
  write(
      "cases/rules.cpp",
      read("cases/rules.cpp") +
          R"(namespace rules { std::string validate(int n) { return n == 50 ? "not 50" : ""; } })");
  const auto result =
      verify("int solution(int n) { return n == 50 || n > 89 ? -1 : n; }", {"--save"});
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_EQ(result["total"], 89);
  EXPECT_THAT(result["notes"].dump(),
              HasSubstr("cases/rules.cpp: `enumerate` lists 11 invalid inputs"));
  EXPECT_THAT(judge({"case", "gen", "--count", "200"}).words(), HasSubstr("n = 50: not 50"));
  EXPECT_EQ(report({"run", "a.cpp"})["passed"], 89);
}

TEST_F(Verify, SavesTheCounterexampleOnce) {
  make_counting_problem(100);
  for (int call = 0; call < 2; ++call)
    EXPECT_EQ(verify("int solution(int n) { return n % 50; }", {"--save"})["saved_as"],
              "counterexample");
  const auto cases = report({"run", "a.cpp"})["cases"];
  ASSERT_EQ(cases.size(), 4U);
  EXPECT_EQ(cases[3]["input"]["n"], 50);
  EXPECT_EQ(cases[3]["verdict"], "WA");
}

TEST_F(Verify, RunsUnderTheSanitizers) {
  make_counting_problem(300);
  const auto found = verify("int solution(int n) { int cells[200] = {}; return n + cells[n]; }",
                            {"--debug"})["counterexample"];
  EXPECT_EQ(found["input"]["n"], 200);
  EXPECT_THAT(found["message"], HasSubstr("a.cpp:4: Undefined behaviour: index 200 out of bounds"));
}

}  // namespace
}  // namespace judge::tests
