#include <gmock/gmock.h>

#include "exec/executor.hpp"
#include "tests/support/memory_program.hpp"

namespace judge::tests {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

struct Swept {
  std::map<std::size_t, Execution> failures;
  std::optional<Isolation> safer_isolation;
  Suspicions suspicions;
  Message note;
};

/// On the inputs 0 to 99, whose answers are the same numbers.
Swept call_hundred(const Solution& solution) {
  Words texts;
  for (int n = 0; n < 100; ++n) texts.push_back("[" + std::to_string(n) + "]");
  const std::vector<std::string_view> inputs(texts.begin(), texts.end());
  Executor executor(solution, {});
  Swept swept;
  for (std::size_t done = 0; done < inputs.size();) {
    const auto outcome = executor.call_batch(
        std::span(inputs).subspan(done),
        {[&](std::size_t i, std::string_view answer) { return answer == std::to_string(done + i); },
         [](std::size_t) { return true; }, false});
    for (const auto& failure : outcome.failures)
      swept.failures[done + failure.index] = failure.execution;
    if (outcome.safer_isolation) swept.safer_isolation = outcome.safer_isolation;
    done += outcome.judged;
  }
  swept.suspicions = executor.suspicions();
  swept.note = executor.isolation_note();
  return swept;
}

RunnablePointer failing_at(std::int64_t n, const std::string& said) {
  return in_memory([=](const Call& call) { return call.n() == n ? said : echo(call); });
}

TEST(Executor, BelievesAFailureOnlyFromAFreshProcess) {
  for (const std::string said : {"-1", "!signal"}) {
    const auto swept = call_hundred({in_memory([&](const Call& call) {
      return call.n() == 40 && call.isolation == Isolation::restore ? said : echo(call);
    })});
    EXPECT_THAT(swept.failures, IsEmpty());
    EXPECT_EQ(swept.safer_isolation, Isolation::reload);
  }
  const auto swept = call_hundred({in_memory([](const Call& call) {
    if (call.n() != 40) return echo(call);
    return std::string(call.is_shared() ? "-1" : "!signal");
  })});
  EXPECT_EQ(swept.failures.at(40).ending, Ending::crashed);
}

TEST(Executor, LeavesSlowAndDeepCallsToAFreshProcessWithoutDoubt) {
  for (const std::string said : {"!time", "!stack", "!state"}) {
    const auto swept = call_hundred({in_memory(
        [&](const Call& call) { return call.n() == 40 && call.is_shared() ? said : echo(call); })});
    EXPECT_THAT(swept.failures, IsEmpty()) << said;
    EXPECT_EQ(swept.safer_isolation, std::nullopt) << said;
  }
}

TEST(Executor, SaysSoWhenItFallsToASlowerIsolation) {
  const auto in_restore = [](const std::string& said) {
    return in_memory([=](const Call& call) {
      return call.n() == 40 && call.isolation == Isolation::restore ? said : echo(call);
    });
  };
  EXPECT_EQ(call_hundred({in_memory(echo)}).note, "");
  EXPECT_THAT(call_hundred({in_restore("!memory")}).note,
              testing::HasSubstr("slower: it runs out of memory"));
  EXPECT_THAT(call_hundred({.plain = in_memory(echo),
                            .variations = {in_restore("!state-threads")},
                            .variations_in_batches = 1})
                  .note,
              testing::HasSubstr("slower: it starts threads"));
}

TEST(Executor, SpotChecksFindASharedProcessThatIsTooKind) {
  const auto swept = call_hundred(
      {in_memory([](const Call& call) { return call.is_shared() ? echo(call) : "-1"; })});
  EXPECT_FALSE(swept.failures.empty());
  EXPECT_TRUE(swept.safer_isolation);
}

TEST(Executor, FailsAPassThatAVariationContradicts) {
  const auto swept = call_hundred({.plain = in_memory(echo),
                                   .variations = {failing_at(7, "-1"), failing_at(9, "!signal")},
                                   .variations_in_batches = 2,
                                   .luck = "order"});
  ASSERT_EQ(swept.failures.size(), 2U);
  EXPECT_EQ(swept.failures.at(7).luck, "order");
  EXPECT_EQ(breach_of(swept.failures.at(9), {}).value_or(Breach{}).verdict, Verdict::wa);
}

TEST(Executor, GivesAStoredCaseEveryVariationAndNamesLuckInAPlainFailure) {
  const auto is_seven = [](std::string_view answer) { return answer == "7"; };
  const auto luck_with = [&](RunnablePointer plain, RunnablePointer last) {
    return Executor({.plain = plain,
                     .variations = {plain, plain, std::move(last)},
                     .variations_in_batches = 1,
                     .luck = "order"},
                    {})
        .call("[7]", is_seven)
        .luck;
  };
  EXPECT_EQ(luck_with(in_memory(echo), failing_at(7, "-1")), "order");
  EXPECT_EQ(luck_with(failing_at(7, "-1"), in_memory(echo)), "order");
  EXPECT_EQ(luck_with(failing_at(7, "-1"), failing_at(7, "-1")), "");
  EXPECT_EQ(luck_with(in_memory(echo), failing_at(7, "!time")), "") << "varying may cost time";
}

TEST(Executor, BlamesLuckForALimitOnlyIfTheLastVariationPassesWithEase) {
  const auto call_with = [](RunnablePointer last) {
    return Executor({.plain = in_memory(echo),
                     .variations = {failing_at(7, "!time"), std::move(last)},
                     .luck = "unset"},
                    {})
        .call("[7]", [](std::string_view answer) { return answer == "7"; });
  };
  EXPECT_EQ(breach_of(call_with(in_memory(echo)), {}).value_or(Breach{}).verdict, Verdict::wa);
  const auto given_up = call_with(failing_at(7, "!time"));
  EXPECT_EQ(given_up.luck, "");
  EXPECT_FALSE(given_up.luck_varied);
}

TEST(Executor, TakesAStopOfTheCheckedBuildForASuspicionUnlessThePlainOneFails) {
  const auto checked = in_memory(
      [](const Call& call) { return call.n() == 30 || call.n() == 60 ? "!index" : echo(call); });
  const auto swept = call_hundred({.plain = failing_at(60, "!signal"), .checked = checked});
  EXPECT_THAT(swept.failures, ElementsAre(Pair(60, testing::Field(&Execution::detail, "signal"))));
  EXPECT_THAT(swept.suspicions.input_by_site, ElementsAre(Pair("index", "[30]")));
  EXPECT_EQ(swept.safer_isolation, std::nullopt);
}

TEST(Executor, GoesOnWithThePlainBuildWhenTheCheckedOneAlwaysStops) {
  const auto swept = call_hundred(
      {.plain = failing_at(90, "-1"), .checked = in_memory([](const Call&) { return "!index"; })});
  EXPECT_TRUE(swept.suspicions.checks_ended);
  EXPECT_THAT(swept.failures, ElementsAre(Pair(90, testing::_)));
}

TEST(Executor, RunsThePlainBuildOnWhatTheCheckedOnePasses) {
  EXPECT_TRUE(call_hundred({.plain = failing_at(5, "!signal"), .checked = in_memory(echo)})
                  .failures.contains(5));
}

}  // namespace
}  // namespace judge::tests
