// The quick ways to give each call fresh state, held against their naive twin: a process a call.
#include "builds/builder.hpp"
#include "exec/executor.hpp"
#include "exec/guarded_program.hpp"
#include "judge/random.hpp"
#include "store/problem_file.hpp"
#include "tests/support/rows.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class FreshState : public Workspace, public testing::WithParamInterface<Row> {
 protected:
  void SetUp() override {
    if (!can_judge(GetParam().file())) GTEST_SKIP() << "its language is not installed";
    make_problem("int solution(int n)", "n\tresult\n0\t0\n");
  }

  [[nodiscard]] RunnablePointer built_from(const std::string& text) const {
    write(GetParam().file(), text);
    const auto [program, messages, lacks_solution] =
        build({load_problem(path("")), path(GetParam().file()), {}},
              Cache(shared_cache / "judge", 1 << 30));
    if (!program) throw std::runtime_error(messages.english() + text);
    return guarded(*program);
  }

  /// More where processes are cheap.
  [[nodiscard]] static Words inputs() {
    Words all(GetParam().language == &main_language() ? 200 : 12);
    for (std::size_t n = 0; n < all.size(); ++n) all[n] = "[" + std::to_string(n) + "]";
    return all;
  }
};

std::string summary(const Execution& execution) {
  return execution.ending == Ending::returned ? execution.answer : execution.detail.english();
}

TEST_P(FreshState, BatchesAgreeWithOneProcessPerInput) {
  const auto program = built_from(GetParam().text);
  const auto texts = inputs();
  Executor executor({program}, {});
  executor.call_each(std::vector<std::string_view>(texts.begin(), texts.end()),
                     [&](std::size_t n, const Execution& quick) {
                       EXPECT_EQ(summary(quick), summary(call_fresh(*program, texts[n], {}))) << n;
                       EXPECT_TRUE(quick.ending == Ending::returned || n % 9 == 4)
                           << quick.detail << quick.output;
                     });
  EXPECT_EQ(words("restore reload new-process").at(static_cast<std::size_t>(executor.isolation())),
            GetParam().field("isolation"));
}

INSTANTIATE_TEST_SUITE_P(Rows, FreshState, testing::ValuesIn(rows_of("state")), language_and_name);

/// Made from a language's generator.txt. State adds to `stale`, and a fault strikes only while that
/// is 0, so state that leaks both spoils right answers and hides faults.
struct Generated {
  std::string text;
  Words verdicts = Words(10, "AC");
};

Generated generate_solution(const Row& frame, Random& random) {
  auto parts = rows_of("generator");
  std::erase_if(parts, [&](const Row& part) { return part.language != frame.language; });
  const auto when = std::ranges::find(parts, "when", &Row::name)->text;
  Generated made;
  Words tops;
  Words calls;
  for (const auto& part : parts) {
    if (part.field("kind") == "state" && random.below(2) == 0) {
      tops.push_back(part.field("top"));
      calls.push_back(part.text);
    }
    const auto n = random.below(made.verdicts.size());
    if (part.field("kind") == "fault" && made.verdicts[n] == "AC") {
      made.verdicts[n] = part.field("verdict");
      calls.push_back(
          replace_all(replace_all(when, "NUMBER", std::to_string(n)), "FAULT", part.text));
    }
  }
  made.text =
      replace_all(replace_all(frame.text, "TOP", join(tops, "\n")), "CALL", join(calls, "\n "));
  return made;
}

std::string verdict_of(const Execution& execution, std::size_t n) {
  const auto breach = breach_of(execution, {});
  if (breach) return std::string(code_of(breach->verdict));
  return execution.answer == std::to_string(n) ? "AC" : "WA";
}

Words verdicts_in(Isolation isolation, const RunnablePointer& program,
                  std::span<const std::string_view> inputs) {
  Executor executor({program}, {}, isolation);
  Words verdicts;
  while (verdicts.size() < inputs.size()) {
    const auto done = verdicts.size();
    const auto outcome = executor.call_batch(
        inputs.subspan(done),
        {[&](std::size_t i, std::string_view answer) { return answer == std::to_string(done + i); },
         [](std::size_t) { return true; }, false});
    EXPECT_FALSE(outcome.safer_isolation) << "state leaked";
    verdicts.resize(done + outcome.judged, "AC");
    for (const auto& failure : outcome.failures)
      verdicts[done + failure.index] = verdict_of(failure.execution, done + failure.index);
  }
  return verdicts;
}

class GeneratedSolutions : public FreshState {};

TEST_P(GeneratedSolutions, GetTheVerdictsOfAProcessForEachCallInEveryIsolation) {
  Random random(7);
  const auto texts = inputs();
  for (int round = 0; round < std::stoi(GetParam().field("rounds", "3")); ++round) {
    const auto made = generate_solution(GetParam(), random);
    SCOPED_TRACE(made.text);
    const auto program = built_from(made.text);
    const std::vector<std::string_view> asked(texts.begin(),
                                              texts.begin() + std::ssize(made.verdicts));
    Words naive;
    for (const auto input : asked)
      naive.push_back(verdict_of(call_fresh(*program, input, {}), naive.size()));
    EXPECT_EQ(naive, made.verdicts);
    EXPECT_EQ(verdicts_in(Isolation::restore, program, asked), naive);
    EXPECT_EQ(verdicts_in(Isolation::reload, program, asked), naive);
  }
}

INSTANTIATE_TEST_SUITE_P(Rows, GeneratedSolutions, testing::ValuesIn(rows_of("generator", "frame")),
                         language_and_name);

TEST_F(Workspace, ReportsTheSolutionsMemoryAndNotTheJudges) {
  const std::vector<char> ballast(300 << 20, 1);
  const auto problem = load_problem(source_root);
  const auto reference =
      build({problem, problem.reference.value_or(""), {}}, Cache(shared_cache / "judge", 1 << 30))
          .program;
  if (!reference) FAIL();
  const auto execution = call_fresh(*guarded(*reference), "[1,[1,0,0,0,0,0,0,0,0,0,0]]", {});
  EXPECT_EQ(execution.answer, "[-1]");
  EXPECT_GT(execution.memory_mb, 0.1);
  EXPECT_LT(execution.memory_mb, 10 * ballast.back());
}

}  // namespace
}  // namespace judge::tests
