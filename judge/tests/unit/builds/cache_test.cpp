#include "builds/cache.hpp"

#include <gmock/gmock.h>

#include "builds/hash.hpp"
#include "os/files.hpp"

namespace judge::tests {
namespace {

class CacheTest : public testing::Test {
 protected:
  [[nodiscard]] CacheEntry keep(const char* name, std::size_t bytes) const {
    const auto draft = cache_.new_draft();
    os::write_file(draft.folder() / "program", std::string(bytes, 'x'));
    return cache_.keep(hash_of(name), draft);
  }

  os::Scratch folder_;
  Cache cache_{folder_.path(), 1 << 20};
};

TEST_F(CacheTest, ForgetsWhatWasDamaged) {
  const auto folder = keep("a", 10).folder;
  ASSERT_TRUE(cache_.find(hash_of("a")));
  os::write_file(folder / "program", "xxxxxxxxxy");
  EXPECT_FALSE(cache_.find(hash_of("a")));

  cache_.remember(hash_of("b"), "text");
  EXPECT_EQ(cache_.recall(hash_of("b")), "text");
  std::filesystem::copy(folder_.path() / hash_of("b"), folder_.path() / hash_of("c"));
  EXPECT_EQ(cache_.recall(hash_of("c")), std::nullopt);
}

TEST_F(CacheTest, StaysBoundedButKeepsWhatIsInUse) {
  const auto in_use = keep("held", 100'000);
  for (const auto* name : {"a", "b", "c", "d", "e"}) EXPECT_TRUE(keep(name, 400'000).lasting);
  EXPECT_LT(os::size_of_tree(folder_.path()), 1 << 20);
  cache_.trim_to(0);
  EXPECT_TRUE(cache_.find(hash_of("held")));
  EXPECT_FALSE(cache_.find(hash_of("e")));
}

TEST_F(CacheTest, StaysBoundedOverManySmallAdditionsAndALostTally) {
  const auto tally = folder_.path() / hash_of("tally");
  for (int i = 0; i < 200; ++i) {
    const auto name = std::to_string(i);
    if (i % 2 == 0) {
      ASSERT_TRUE(keep(name.c_str(), 30'000).lasting);
    } else {
      ASSERT_TRUE(Cache(folder_.path(), 1 << 20).remember(hash_of(name), std::string(30'000, 'x')));
    }
    if (i == 90) os::write_file(tally, "0");
    if (i == 150) {
      ASSERT_TRUE(std::filesystem::remove(tally));
    }
    // A tenth more for the blocks of the entries' own folders, which the bound leaves out.
    const auto size = os::size_of_tree(folder_.path());
    ASSERT_LT(size, (1 << 20) * 11 / 10) << i;
    ASSERT_GT(size, std::min(i * 30'000, 700'000)) << i;
  }
}

TEST_F(CacheTest, DoesNotKeepABuildWhoseHeaderChangedMeanwhile) {
  auto draft = cache_.new_draft();
  draft.dependencies = {folder_.path() / "header"};
  os::write_file(draft.dependencies[0], "new");
  EXPECT_FALSE(cache_.keep(hash_of("a"), draft).lasting);
}

}  // namespace
}  // namespace judge::tests
