// What only JavaScript has, and a row of data cannot say.
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

using JavaScript = Workspace;

TEST_F(JavaScript, PrintsNothingForTheNameOfAGlobalInAComment) {
  if (!can_judge("a.js")) GTEST_SKIP() << "Node is not installed";
  make_counting_problem(20);
  write("a.js", "// localStorage, sessionStorage\nfunction solution(n) { return n; }");
  for (const auto* command : {"run", "verify"})
    EXPECT_THAT(judge({command, "a.js"}).words(),
                testing::AllOf(HasSubstr("AC"), Not(HasSubstr("arning"))));
}

TEST_F(JavaScript, NamesBothVersionsWhereOnlyTheSitesHasAMethod) {
  if (!can_judge("a.js")) GTEST_SKIP() << "Node is not installed";
  make_counting_problem(20);
  write("a.js", "function solution(n) { return [...new Set([n]).difference(new Set())][0]; }");
  const std::string version(trim(shell("node -p process.versions.node").out));
  EXPECT_THAT(
      judge({"run", "a.js"}).words(),
      HasSubstr(std::stoi(version) < 22 ? "The site has Node 24, but this is Node " + version
                                        : "AC ("));
  write("a.js", "function solution(n) { return n.differ(); }");
  EXPECT_THAT(judge({"run", "a.js"}).words(), Not(HasSubstr("The site has")));
}

}  // namespace
}  // namespace judge::tests
