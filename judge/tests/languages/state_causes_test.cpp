// A runner that asks for a stricter isolation says why: the `cause` of a row in state.txt.
#include "builds/builder.hpp"
#include "exec/guarded_program.hpp"
#include "model/codes.hpp"
#include "store/problem_file.hpp"
#include "tests/support/rows.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

std::vector<Row> rows_with_a_cause() {
  auto rows = rows_of("state");
  std::erase_if(rows, [](const Row& row) { return !row.fields.contains("cause"); });
  return rows;
}

class RunnerThatGivesUp : public Workspace, public testing::WithParamInterface<Row> {};

TEST_P(RunnerThatGivesUp, NamesTheState) {
  const auto& row = GetParam();
  if (!can_judge(row.file())) GTEST_SKIP() << "its language is not installed";
  make_problem("int solution(int n)", "n\tresult\n0\t0\n");
  write(row.file(), row.text);
  const auto [program, messages, lacks_solution] =
      build({load_problem(path("")), path(row.file()), {}}, Cache(shared_cache / "judge", 1 << 30));
  if (!program) FAIL() << messages.english();
  const auto runnable = guarded(*program);
  const auto exchange = runnable->start(Isolation::restore, {})->ask("[1]\n[2]\n", 2, 60, {});
  EXPECT_TRUE(exchange.cannot_restore());
  const auto fault = exchange.fault.value_or(Fault{});
  EXPECT_EQ(message_for(fault.code, fault.arguments).value_or(Message()), row.field("cause") + ".");
}

INSTANTIATE_TEST_SUITE_P(Rows, RunnerThatGivesUp, testing::ValuesIn(rows_with_a_cause()),
                         language_and_name);

}  // namespace
}  // namespace judge::tests
