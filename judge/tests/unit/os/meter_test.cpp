#include "os/meter.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "os/process.hpp"

namespace judge::os {
namespace {

TEST(TimeMeter, ChargesSleepUnlessTheProcessWaitsForTheJudge) {
  const Process sleeper({.arguments = {"/bin/sleep", "1000"}});
  TimeMeter excused(sleeper.id());
  TimeMeter charged(sleeper.id());
  for (int look = 0; look < 500 && charged.charged_seconds() < 0.3; ++look) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    excused.sample([] { return true; });
    charged.sample([] { return false; });
  }
  EXPECT_GE(charged.charged_seconds(), 0.3);
  EXPECT_LT(excused.charged_seconds(), charged.charged_seconds() / 2);
}

}  // namespace
}  // namespace judge::os
