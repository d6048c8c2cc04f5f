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

TEST_F(EfficiencyLimit, HoldsOnlyForTaggedCasesAndStatedLanguages) {
  const auto other = judged({4000}, {20}, "java");
  EXPECT_EQ(other.verdict, Verdict::ac);
  EXPECT_TRUE(other.evidence.has(Gap::no_efficiency_limit));
  asked_.tags.clear();
  EXPECT_EQ(judged({4000}, {20}).verdict, Verdict::ac);
}

}  // namespace
}  // namespace judge::tests
