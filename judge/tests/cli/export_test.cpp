// `export` as a command. judge/tests/languages/export_test.cpp has what differs by language.
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

using Export = Workspace;

TEST_F(Export, AWrongAnswerPrintsTheWayIntoADebugger) {
  if (!is_installed("gdb")) GTEST_SKIP() << "gdb is not installed";
  make_counting_problem(3);
  write("my file.cpp", "int solution(int n) {\n  return n % 2;\n}");
  write("debug.cpp", "mine");
  const std::string command = "judge export 'my file.cpp' --case example-3 --output debug2.cpp";
  EXPECT_THAT(judge({"run", "my file.cpp"}).out, HasSubstr(command));
  EXPECT_THAT(judge({"run", "my file.cpp", "--case", "example-3"}).out, HasSubstr(command));
  EXPECT_THAT(judge({"run", "my file.cpp", "--blind"}).out, Not(HasSubstr("export")));
  EXPECT_THAT(judge({"run", "my file.cpp", "--case", "example-1"}).out, Not(HasSubstr("export")));
  const auto session =
      shell(command + " && g++ -g debug2.cpp && gdb -batch -ex 'break debug2.cpp:2' -ex run a.out");
  EXPECT_THAT(session.out, testing::ContainsRegex(R"(solution \(n=2\) at debug2.cpp:2)"));
}

TEST_F(Export, ReplacesOnlyAnUneditedExport) {
  make_counting_problem(3);
  write("a.py", "def solution(n): return n");
  shell("ln -s a.py link.py; ln -s nowhere loose.py");
  for (const auto* taken : {"a.py", "link.py", "loose.py", "cases/examples.json", "cases", "b.js"})
    EXPECT_EQ(judge({"export", "a.py", "--output", taken}).exit, 2) << taken;
  EXPECT_EQ(read("a.py"), "def solution(n): return n");

  ASSERT_EQ(judge({"export", "a.py", "--output", "b.py", "--case", "example-1"}).exit, 0);
  ASSERT_EQ(judge({"export", "a.py", "--output", "b.py"}).exit, 0);
  EXPECT_EQ(read("b.py"), judge({"export", "a.py"}).out);
  EXPECT_EQ(report({"export", "a.py"})["source"], read("b.py"));
  EXPECT_THAT(judge({"export", "b.py"}).err, HasSubstr("b.py is an export already"));

  const auto edited = replace_all(read("b.py"), "return n", "return +n");
  write("b.py", edited);
  EXPECT_THAT(judge({"export", "a.py", "--output", "b.py"}).err, HasSubstr("left as it is"));
  EXPECT_EQ(read("b.py"), edited);
}

TEST_F(Export, TakesAnswersFromTheReferenceAndInlinesHeaders) {
  make_counting_problem(3);
  write("cases/more.json", R"({"version": 1, "cases": [{"name": "two", "input": {"n": 2}}]})");
  shell("rm cases/examples.json");
  write("a.cpp", "#include \"in/a.h\"\n#include \"in/b.h\"\nint solution(int n) { return n + k; }");
  write("in/a.h", "#include \"b.h\"");
  write("in/b.h", "#pragma once\nint k = 1;");
  const auto outcome = shell("judge export a.cpp > b.cpp && rm -r in && g++ b.cpp && ./a.out");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_EQ(outcome.words(), "two: WRONG input [2] expected 2 yours 3");
}

TEST_F(Export, SaysSoWhenTheRulesMayAcceptOtherAnswers) {
  write("a.py", "def solution(n, info): return [-1]");
  const auto made = report({"export", "a.py", "--case", "example-1", "--output", "b.py"});
  EXPECT_THAT(made["notes"].dump(), HasSubstr("Only the stored answer passes"));
  EXPECT_THAT(shell(made["command"]).out, HasSubstr("Only the stored answer passes"));
}

}  // namespace
}  // namespace judge::tests
