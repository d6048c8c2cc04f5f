// Solutions as their authors write them: each language's verdicts.txt. A row may have its own
// `signature`, each `case` as INPUT -> ANSWER, and `flags`; otherwise it should reverse a list.
#include "tests/support/rows.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class WrittenSolution : public Workspace, public testing::WithParamInterface<Row> {};

TEST_P(WrittenSolution, GetsItsVerdictInPlainWords) {
  const auto& row = GetParam();
  if (!can_judge(row.file())) GTEST_SKIP() << "its language is not installed";
  const auto cases = row.fields.contains("case") ? join(row.all("case"), "\n") : "[1,2] -> [2,1]";
  make_problem(row.field("signature", "vector<int> solution(vector<int> a)"),
               replace_all(row.field("header", "input -> result") + '\n' + cases, " -> ", "\t"));
  write(row.file(), row.text);
  const auto verdict = row.field("verdict");
  auto command = words(row.field("flags", verdict == "TLE" ? "--time-limit 0.3" : ""));
  command.insert(command.begin(), {"run", row.file(), "--memory-limit", "300"});
  const auto outcome = judge(command);
  EXPECT_THAT(outcome.words(), HasSubstr(verdict + " ("));
  for (const auto& part : row.all("says")) EXPECT_THAT(outcome.words(), HasSubstr(part));
  // The path of the cache may have any word in it.
  EXPECT_THAT(replace_all(outcome.out, shared_cache.string(), ""),
              Not(testing::AnyOf(testing::ContainsRegex("[Rr]unner|<judge>|could not add"),
                                 HasSubstr(row.language->toolchain.source_name))));
  EXPECT_LT(split(outcome.out, '\n').size(), 24U) << outcome.out;
  EXPECT_TRUE(eventually([&] { return live_processes() == 0; }));
}

INSTANTIATE_TEST_SUITE_P(Rows, WrittenSolution, testing::ValuesIn(rows_of("verdicts")),
                         language_and_name);

}  // namespace
}  // namespace judge::tests
