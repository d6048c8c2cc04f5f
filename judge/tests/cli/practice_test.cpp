// --watch, --blind, explain and help.
#include <csignal>

#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

using Practice = Workspace;
using testing::ContainsRegex;

TEST_F(Practice, WatchCancelsFollowsRenamesAndRunsFailuresFirst) {
  make_counting_problem(3);
  write("a.cpp", "int solution(int n) { return n % 2; }");
  auto watching = start({"run", "a.cpp", "--watch", "--jobs", "1", "--time-limit", "1000"});
  const auto shows = [&](const char* text) {
    return eventually([&] { return contains(watching.out(), text); });
  };
  ASSERT_TRUE(shows("2 of 3 passed"));
  write("a.cpp",
        "#include <cstdio>\nint solution(int) { fopen(\"begun\", \"w\"); while (true) {} }");
  ASSERT_TRUE(eventually([&] { return shell("ls $TMPDIR/.judge*/begun").exit == 0; }));
  write("next", "int solution(int n) { return n; }");
  std::filesystem::rename(path("next"), path("a.cpp"));
  ASSERT_TRUE(shows("3 of 3 passed"));
  EXPECT_THAT(watching.out(), ContainsRegex("✓ example-3[^\n]*\n✓ example-1"));
  write("cases/custom.json", R"({"version": 1, "cases": [{"input": {"n": 3}, "expected": 3}]})");
  ASSERT_TRUE(shows("4 of 4 passed"));
  watching.signal(SIGINT);
  EXPECT_EQ(watching.wait().exit, 130);
}

TEST_F(Practice, WatchSeesAHeaderMendedAfterACompileError) {
  make_counting_problem(3);
  write("a.cpp", "#include \"inner/outer.h\"\nint solution(int n) { return n + step; }");
  write("inner/outer.h", "#include \"step.h\"");
  auto watching = start({"run", "a.cpp", "--watch"});
  const auto shows = [&](const char* text) {
    return eventually([&] { return contains(watching.out(), text); });
  };
  ASSERT_TRUE(shows("CE ("));
  write("inner/step.h", "int step = oops;");
  ASSERT_TRUE(shows("oops"));
  write("inner/step.h", "int step = 0;");
  EXPECT_TRUE(shows("3 of 3 passed"));
}

TEST_F(Practice, BlindShowsOnlyTheSitesLines) {
  write("a.cpp", with_right_answer("#include <cstdio>\nvector<int> solution(int n, vector<int> "
                                   "info) { puts(\"secret\"); while (n == 5) {} return n == 9 ? "
                                   "info : solved(n, n == 1 ? vector{info.at(99)} : info); }"));
  const Words exam{"run", "a.cpp", "--blind", "--tag", "example", "--time-limit", "0.2"};
  const auto outcome = judge(exam);
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out,
              testing::MatchesRegex(
                  "정확성  테스트\n테스트 1 〉\t실패 \\(시간 초과\\)\n"
                  "테스트 2 〉\t실패 \\(signal: aborted \\(core dumped\\)\\)\n"
                  "테스트 3 〉\t실패 \\([0-9.]+ms, [0-9.]+MB\\)\n테스트 4 〉\t통과 \\([0-9.]+ms, "
                  "[0-9.]+MB\\)\n채점 결과\n정확성: 25.0\n합계: 25.0 / 100.0\n"));
  EXPECT_THAT(report(exam).dump(), Not(ContainsRegex("secret|example|info")));
}

TEST_F(Practice, ExplainShowsTiesAndJudgesAGuess) {
  const std::string info = "[0,0,0,0,0,2,0,2,1,1,1]";
  const auto plain = judge({"explain", "7", info});
  EXPECT_EQ(plain.exit, 0);
  EXPECT_THAT(plain.words(), HasSubstr("answer = [1,1,1,1,1,0,1,0,0,0,1]"));
  EXPECT_THAT(plain.words(), HasSubstr("tie 1 1 1 1 1 1 . . . 2 . . 42 9 +33"));
  EXPECT_THAT(plain.words(), HasSubstr("tie 1 differs is 0: it has 0 arrows, the answer 1"));
  EXPECT_EQ(judge({"explain", "7", info, "--answer", "[1,1,1,1,1,0,1,0,0,0,1]"}).exit, 0);
  EXPECT_EQ(judge({"explain", "7", info, "--answer", "[-1]"}).exit, 1);
  EXPECT_EQ(report({"explain", "7", info, "--answer", "[1,1,1,1,1,0,0,0,2,0,0]"})["diagnosis"],
            "tie-break");
  EXPECT_EQ(judge({"explain", "6", info}).exit, 2);
  EXPECT_EQ(judge({"explain", "7"}).exit, 2);
}

TEST_F(Practice, EveryHelpHasAnExampleAndFits) {
  for (const std::string command :
       {"",         "run",         "verify",     "compare",   "explain",       "case",
        "case add", "case gen",    "case check", "case list", "case strength", "case rm",
        "case mv",  "try",         "growth",     "start",     "new",           "copy",
        "cache",    "cache clear", "export",     "problems"}) {
    const auto help = shell("judge " + command + " --help");
    EXPECT_EQ(help.exit, 0);
    EXPECT_THAT(help.out, HasSubstr("Example:\n  judge " + command));
    for (const auto line : split(help.out, '\n')) EXPECT_LE(display_width(line), 80U) << line;
  }
}

TEST_F(Practice, AWrongCallIsExit2) {
  for (const std::string call :
       {"", "nothing", "run none.cpp", "run --jobs 0", "run --time-limit nan", "run --no-such-flag",
        "run --problem .", "run --html a.cpp", "case", "start a.rb", "verify --budget -1"}) {
    const auto outcome = shell("judge " + call);
    EXPECT_EQ(outcome.exit, 2) << call;
    EXPECT_THAT(outcome.err, testing::StartsWith("judge: ")) << call;
    EXPECT_EQ(outcome.out, "") << call;
  }
}

TEST_F(Practice, ColourNeedsATerminalAndYieldsToNoColor) {
  const std::string in_terminal = "script -qec 'judge run' /dev/null";
  EXPECT_THAT(shell(in_terminal).out, HasSubstr("\x1b[32m"));
  EXPECT_THAT(shell("NO_COLOR=1 " + in_terminal).out, Not(HasSubstr("\x1b[32m")));
  EXPECT_THAT(judge({"run"}).out, Not(ContainsRegex("[\x1b\r]")));
}

}  // namespace
}  // namespace judge::tests
