#include <gmock/gmock.h>

#include <cmath>

#include "judge/random.hpp"
#include "model/growth_fit.hpp"

namespace judge::tests {
namespace {

/// At 1, 2, 4 and so on, with a fixed cost. Noise slows each call by up to that share.
std::vector<Timing> doubling_timings(double (*time_ms)(double), int doublings, double noise = 0,
                                     std::uint64_t seed = 0) {
  Random random(seed);
  std::vector<Timing> timings;
  for (int power = 0; power <= doublings; ++power) {
    const auto size = std::exp2(power);
    const auto slowing = 1 + (noise * static_cast<double>(random.below(1000)) / 1000);
    timings.push_back({size, (0.002 + time_ms(size)) * slowing});
  }
  return timings;
}

struct KnownCurve {
  const char* name;
  double (*time_ms)(double);
};

constexpr std::array<KnownCurve, 6> known_curves{
    {{"1", [](double) { return 0.5; }},
     {"sqrt n", [](double n) { return std::sqrt(n) / 100; }},
     {"n", [](double n) { return n / 1e4; }},
     {"n log n", [](double n) { return n * std::log2(n) / 1e5; }},
     {"n^2", [](double n) { return n * n / 1e7; }},
     {"n^3", [](double n) { return n * n * n / 1e9; }}}};

TEST(GrowthFit, NamesCleanCurves) {
  for (const auto& [name, time_ms] : known_curves)
    EXPECT_EQ(fit_growth(doubling_timings(time_ms, 17)).name(), name);
}

TEST(GrowthFit, UnderNoiseDeclinesFarMoreOftenThanItErrs) {
  int wrong = 0;
  int declined = 0;
  for (const auto& [name, time_ms] : known_curves) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      const auto named = fit_growth(doubling_timings(time_ms, 17, 0.6, seed)).name();
      declined += named ? 0 : 1;
      wrong += named && named != name ? 1 : 0;
    }
  }
  EXPECT_LE(wrong, 12);
  EXPECT_GT(declined, 200);
  EXPECT_LT(declined, 800);
}

TEST(GrowthFit, DoesNotTakeALateQuadraticTermForLinear) {
  const auto fit =
      fit_growth(doubling_timings([](double n) { return (n / 1e4) + (n * n / 2e8); }, 17));
  EXPECT_THAT(fit.curves, testing::Each(testing::AnyOf("n sqrt n", "n^2")));
  EXPECT_GT(fit.exponent, 1.5);
}

TEST(GrowthFit, SaysNothingOfCallsTooQuickToTime) {
  const auto fit = fit_growth(doubling_timings([](double n) { return n / 1e5; }, 10));
  EXPECT_EQ(fit.exponent, std::nullopt);
  EXPECT_EQ(fit.project_ms(1e6), std::nullopt);
}

TEST(GrowthFit, ProjectsAnExponentialWithoutOverflow) {
  std::vector<Timing> timings;
  for (const double n : {2, 4, 8, 16, 18, 20, 22}) timings.push_back({n, std::exp2(n) / 1e4});
  const auto fit = fit_growth(timings);
  EXPECT_EQ(fit.name(), "2^n");
  EXPECT_NEAR(fit.project_ms(30).value_or(0), std::exp2(30) / 1e4, 1);
  EXPECT_TRUE(std::isfinite(fit.project_ms(1e6).value_or(NAN)));
}

}  // namespace
}  // namespace judge::tests
