// What only Java has, and a row of data cannot say.
#include "builds/builder.hpp"
#include "exec/executor.hpp"
#include "exec/guarded_program.hpp"
#include "store/problem_file.hpp"
#include "tests/support/workspace.hpp"
#include "text/format.hpp"

namespace judge::tests {
namespace {

using Java = Workspace;

TEST_F(Java, StopsAtEachKindOfOverflowInTheTrappingVariant) {
  if (!can_judge("a.java")) GTEST_SKIP() << "Java is not installed";
  make_problem("long long solution(int kind, int n)", "kind\tn\tresult\n0\t1\t2");
  // Both kinds of switch, a loop, a catch and a lambda all have offsets that must move.
  write("a.java", R"(class Solution { long solution(int kind, int n) { long big = (long) n << 32;
    int sum = 0;
    for (int i = 0; i < 3; i++) try { sum = sum + 6 / i; } catch (ArithmeticException e) { sum = sum - 9; }
    switch (kind + sum) { case 0: return n + n; case 1: return -n - n; case 2: return n * n; }
    switch (kind * 100) { case 300: return big + big; case 400: return -big - big; case 500: return big * n; }
    return java.util.stream.LongStream.of(n).map(x ->
      (int) (x << 1)).sum(); } })");
  const Recipe recipe(load_problem(path("")), path("a.java"), {});
  const auto [program, messages, lacks_solution] =
      build(recipe, Cache(shared_cache / "judge", 1 << 30));
  const auto trapping = recipe.language->source.extra_checks(recipe.text, {}).trapping;
  if (!program || !trapping) FAIL() << messages.english();
  const auto trapped = guarded(*program, trapping->environments.front());
  const std::vector<std::pair<std::string, int>> answers_and_lines{
      {"6", 4},           {"-6", 4}, {"9", 4}, {"25769803776", 5}, {"-25769803776", 5},
      {"38654705664", 5}, {"6", 7}};
  int kind = 0;
  for (const auto& [answer, line] : answers_and_lines) {
    EXPECT_EQ(call_fresh(*trapped, fmt::format("[{},3]", kind), {}).answer, answer);
    const auto large = fmt::format("[{},2000000000]", kind++);
    EXPECT_EQ(call_fresh(*guarded(*program), large, {}).ending, Ending::returned);
    EXPECT_THAT(call_fresh(*trapped, large, {}).detail,
                HasSubstr(fmt::format("a.java:{}: Uncaught java.lang.ArithmeticException", line)));
  }
}

}  // namespace
}  // namespace judge::tests
