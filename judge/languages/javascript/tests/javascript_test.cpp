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

}  // namespace
}  // namespace judge::tests
