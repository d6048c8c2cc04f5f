#include "engine/core/grading.hpp"
#include "tests/support/memory_problem.hpp"

namespace judge::tests {
namespace {

class EfficiencyLimit : public MemoryProblem {
 protected:
  EfficiencyLimit() {
    built_.problem.efficiency = EfficiencyLimits{{"python", 50}};
    asked_.tags = {Case::efficiency_tag};
  }

  /// Each call takes the next of the times, and the last from then on.
  static RunnablePointer taking(std::vector<int> times_ms) {
    return in_memory([times_ms, calls = std::size_t{0}](const Call& call) mutable {
      return echo(call) + "@" + std::to_string(times_ms[std::min(calls++, times_ms.size() - 1)]);
    });
  }

  CaseResult judged(const std::vector<int>& own_ms, const std::vector<int>& reference_ms,
                    const std::string& language = "python") {
    built_.reference = taking(reference_ms);
    return Grader(built_, {.plain = taking(own_ms), .language = language}).judge(asked_);
  }

  Case asked_ = stored(1);
};

TEST_F(EfficiencyLimit, FollowsTheReferencesTimeOnThisMachine) {
  const auto slow = judged({4000}, {20});
  EXPECT_EQ(slow.verdict, Verdict::tle);
  EXPECT_THAT(slow.message, testing::HasSubstr("It took 4000 ms, and the reference 20.00 ms"));
  EXPECT_EQ(judged({4000}, {90}).verdict, Verdict::ac);
  EXPECT_EQ(judged({99}, {0}).verdict, Verdict::ac);
}

TEST_F(EfficiencyLimit, IsNotBrokenByOneUnluckyCall) {
  EXPECT_EQ(judged({1500, 900}, {20}).verdict, Verdict::ac);
  EXPECT_EQ(judged({1500}, {20, 40}).verdict, Verdict::ac);
}

TEST_F(EfficiencyLimit, DoesNotWaitForACallThatHasSurelyMissed) {
  std::vector<double> waits;
  const auto endless_on_1 = in_memory([&](const Call& call) {
    if (call.n() != 1) return echo(call);
    waits.push_back(call.patience);
    return std::string("!time");
  });
  const auto judged_after = [&](bool a_quick_case, const std::vector<int>& reference_ms) {
    built_.reference = taking(reference_ms);
    Grader grader(built_, {.plain = endless_on_1, .language = "python"});
    if (a_quick_case) grader.judge(stored(2));
    return grader.judge(asked_);
  };
  const auto stopped = judged_after(true, {4});
  EXPECT_EQ(stopped.verdict, Verdict::tle);
  EXPECT_THAT(stopped.message, testing::HasSubstr("and the reference took 4.00 ms"));
  // Eight times the 200 ms, and the second for the top level.
  EXPECT_NEAR(waits.back(), 2.6, 0.01);
  judged_after(false, {4});
  EXPECT_GT(waits.back(), 10) << "its top level may be what is slow";
  EXPECT_THAT(judged_after(true, {4, 40}).message, testing::HasSubstr("within 10 s"));
  EXPECT_GT(waits.back(), 10) << "the machine became slower";
}

TEST_F(EfficiencyLimit, HoldsOnlyForTaggedCasesAndStatedLanguages) {
  const auto other = judged({4000}, {20}, "java");
  EXPECT_EQ(other.verdict, Verdict::ac);
  EXPECT_TRUE(other.evidence.has(Gap::no_efficiency_limit));
  asked_.tags.clear();
  EXPECT_EQ(judged({4000}, {20}).verdict, Verdict::ac);
}

}  // namespace
}  // namespace judge::tests
