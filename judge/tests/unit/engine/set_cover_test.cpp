#include <gmock/gmock.h>

#include <bit>

#include "engine/strength/set_cover.hpp"
#include "judge/random.hpp"

namespace judge::tests {
namespace {

TEST(SetCover, IsAsSmallAsABruteForceFinds) {
  Random random(8);
  for (int round = 0; round < 200; ++round) {
    std::vector<std::set<std::size_t>> sets(8);
    for (auto& set : sets) {
      for (auto count = random.below(5); count > 0; --count) set.insert(random.below(10));
    }
    const auto united = [&](unsigned chosen) {
      std::set<std::size_t> members;
      for (std::size_t i = 0; i < sets.size(); ++i) {
        if ((chosen >> i & 1) != 0) members.insert(sets[i].begin(), sets[i].end());
      }
      return members;
    };
    const auto all = united(255);
    int fewest = 8;
    for (unsigned chosen = 0; chosen < 256; ++chosen) {
      if (std::popcount(chosen) < fewest && united(chosen) == all) fewest = std::popcount(chosen);
    }
    unsigned found = 0;
    for (const auto index : smallest_cover(sets)) found |= 1U << index;
    ASSERT_EQ(united(found), all);
    ASSERT_EQ(std::popcount(found), fewest);
  }
}

}  // namespace
}  // namespace judge::tests
