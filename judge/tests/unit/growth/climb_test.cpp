#include "engine/growth/climb.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "report/growth_html.hpp"
#include "report/growth_text.hpp"

namespace judge::tests {
namespace {

/// A solution whose time is a formula, on a clock that only its calls move.
class GrowthClimb : public testing::Test {
 protected:
  GrowthResult climb(const std::function<double(double n, bool sorted)>& time_ms) {
    const auto make = [](std::size_t shape, std::int64_t size) {
      return std::optional(GrowthInput{size, std::to_string(shape) + std::to_string(size)});
    };
    const auto call = [&](std::string_view input, const Limits& limits, Care /*care*/) {
      const auto wanted = 0.001 + time_ms(std::stod(std::string(input.substr(1))), input[0] == '1');
      const bool late = wanted > limits.seconds * 1000;
      clock_ += start_seconds_ + (late ? limits.seconds : wanted / 1000);
      time_outs_ += late ? 1 : 0;
      return late ? Execution{.ending = Ending::out_of_time}
                  : Execution{.ending = Ending::returned, .time_ms = wanted, .memory_mb = 3};
    };
    return climb_sizes({{"random", "sorted"}, "len(a)", largest_, make},
                       {limits_, budget_, call, [&] { return clock_; }});
  }

  static double quadratic(double n, bool /*sorted*/) { return n * n / 1e5; }

  Limits limits_;
  std::int64_t largest_ = 100'000;
  double budget_ = 10;
  double start_seconds_ = 0.002;
  double clock_ = 0;
  int time_outs_ = 0;
};

TEST_F(GrowthClimb, MeasuresAQuickSolutionAtTheLargestSize) {
  const auto result = climb([](double n, bool) { return n / 1e4; });
  EXPECT_EQ(result.verdict(), Verdict::ac);
  EXPECT_EQ(result.fit().name(), "n");
  EXPECT_FALSE(result.projected());
  for (const auto& series : result.series) EXPECT_EQ(series.points.back().size, largest_);
}

TEST_F(GrowthClimb, ProjectsTheWorstShapePastTheBudget) {
  const auto result = climb([](double n, bool sorted) { return sorted ? n * n / 1e5 : n / 1e4; });
  EXPECT_EQ(result.verdict(), Verdict::tle);
  EXPECT_EQ(result.worst()->shape, "sorted");
  EXPECT_TRUE(result.projected());
  EXPECT_NEAR(result.seconds_at_largest().value_or(0), 100, 1);
  EXPECT_LE(clock_, budget_);
  EXPECT_THAT(report::growth_text(result, {}), testing::HasSubstr("projected, not measured"));
}

TEST_F(GrowthClimb, UsesUpTheTimeLimitOnlyOnce) {
  limits_.seconds = 1;
  const auto result = climb(quadratic);
  EXPECT_EQ(result.verdict(), Verdict::tle);
  EXPECT_NE(result.worst()->failure(), nullptr);
  EXPECT_EQ(time_outs_, 1);
}

TEST_F(GrowthClimb, AShapeThatStoppedEarlyDoesNotOutrankOneThatWasMeasured) {
  GrowthResult result{.largest = 4096, .series = {{"stopped"}, {"measured", {}, true}}};
  for (std::int64_t size = 1; size <= result.largest; size *= 2) {
    const auto time_ms = static_cast<double>(size);
    result.series[1].points.push_back({size, size, Verdict::ac, time_ms});
    if (size <= 256) result.series[0].points.push_back({size, size, Verdict::ac, time_ms});
  }
  result.series[0].points.back().time_ms *= 1.5;
  EXPECT_EQ(result.worst()->shape, "measured");
  EXPECT_EQ(result.verdict(), Verdict::ac);
}

TEST_F(GrowthClimb, ALeapAmongShortCallsProjectsNoTimeOut) {
  GrowthResult result{.largest = 1'000'000, .series = {{"sorted"}}};
  auto& points = result.series[0].points;
  for (const auto& [size, time_ms] : {std::pair(1, 0.2), {8192, 1.3}, {16384, 8.7}, {32768, 50.}})
    points.push_back({size, size, Verdict::ac, time_ms});
  ASSERT_GT(result.seconds_at_largest(), 100);
  EXPECT_EQ(result.verdict(), Verdict::incomplete);
  for (auto& point : points) point.time_ms *= 10;
  EXPECT_EQ(result.verdict(), Verdict::tle);
}

TEST_F(GrowthClimb, AProjectionNearTheLimitSettlesNothing) {
  budget_ = 1;
  for (const auto& [seconds, verdict] : {std::pair(4.0, Verdict::ac),
                                         {8.0, Verdict::incomplete},
                                         {13.0, Verdict::incomplete},
                                         {25.0, Verdict::tle}}) {
    clock_ = 0;
    const auto result =
        climb([at_largest = seconds](double n, bool) { return at_largest * n * n / 1e7; });
    EXPECT_TRUE(result.projected());
    EXPECT_EQ(result.verdict(), verdict) << seconds;
  }
}

TEST_F(GrowthClimb, MemoryThatIsProjectedPastItsLimitGivesNoPass) {
  GrowthResult result{.largest = 100'000, .series = {{"random"}}};
  auto& points = result.series[0].points;
  for (std::int64_t size = 1; size <= 8192; size *= 2) {
    const auto n = static_cast<double>(size);
    points.push_back({size, size, Verdict::ac, n / 100, 3 + (n / 1000)});
  }
  EXPECT_EQ(result.verdict(), Verdict::ac);
  for (auto& point : points) point.memory_mb = 3 + (std::pow(point.size, 2) / 1e6);
  EXPECT_EQ(result.verdict(), Verdict::incomplete);
  EXPECT_THAT(report::growth_text(result, {}), testing::HasSubstr("Memory is projected"));
}

TEST_F(GrowthClimb, ASizeThatCannotBeMadeGivesNoPass) {
  auto result = climb([](double n, bool) { return n / 1e4; });
  result.shortfall = {"len(a)", largest_, 10 * largest_};
  EXPECT_TRUE(result.evidence().has(Gap::size_not_reached));
  EXPECT_EQ(result.verdict(), Verdict::incomplete);
  EXPECT_THAT(report::growth_text(result, {false, 200}),
              testing::HasSubstr("len(a) = 100,000, but the constraints allow 1,000,000"));
  result.shortfall = {"len(a)", largest_, largest_ + 1000};
  EXPECT_EQ(result.verdict(), Verdict::ac);
}

TEST_F(GrowthClimb, TakesShortStepsForExponentialCode) {
  const auto result = climb([](double n, bool) { return std::exp2(n) / 1e4; });
  EXPECT_EQ(result.fit().name(), "2^n");
  EXPECT_EQ(result.verdict(), Verdict::tle);
  EXPECT_EQ(time_outs_, 0);
  EXPECT_LE(clock_, budget_);
}

TEST_F(GrowthClimb, ACallThatTheBudgetStopsIsNoTimeOut) {
  budget_ = 2;
  const auto result = climb([](double n, bool) { return n > 5000 ? 4000 : n / 1e3; });
  EXPECT_EQ(result.verdict(), Verdict::incomplete);
  EXPECT_LE(clock_, budget_ + 0.1);
}

TEST_F(GrowthClimb, WithoutABudgetNothingThatFitsIsProjected) {
  budget_ = 0;
  limits_.seconds = 200;
  const auto result = climb(quadratic);
  EXPECT_EQ(result.verdict(), Verdict::ac);
  EXPECT_FALSE(result.projected());
}

TEST_F(GrowthClimb, ReachesTheLargestSizeThoughProcessesStartSlowly) {
  start_seconds_ = 0.3;
  const auto result = climb([](double n, bool) { return n / 1e3; });
  EXPECT_EQ(result.verdict(), Verdict::ac);
  EXPECT_FALSE(result.projected());
  EXPECT_LE(clock_, budget_ + start_seconds_);
}

TEST_F(GrowthClimb, AFailureIsOnlySuspectedWhileAConstraintIsUnread) {
  auto result = climb(quadratic);
  result.unread = {"<b>a is short</b>\x1b[2J"};
  EXPECT_EQ(result.verdict(), Verdict::incomplete);
  const auto text = report::growth_text(result, {false, 60});
  EXPECT_THAT(text, testing::HasSubstr("may be invalid"));
  EXPECT_THAT(text, testing::Not(testing::HasSubstr("\x1b")));
  for (const auto line : split(text, '\n')) EXPECT_LE(display_width(line), 60U) << line;
  EXPECT_THAT(report::growth_html(result, {}), testing::HasSubstr("&lt;b&gt;a is short"));
}

}  // namespace
}  // namespace judge::tests
