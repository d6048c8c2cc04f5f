#include <gmock/gmock.h>

#include <set>

#include "judge/random.hpp"
#include "os/files.hpp"
#include "tests/fuzz/targets.hpp"

namespace judge::tests {
namespace {

std::string with_edits(std::string text, Random& random) {
  constexpr std::string_view telling_bytes = "[]{}<>\"'\\|,.-09e\t\n /*\xFF\xEA";
  for (auto edits = random.below(4); edits > 0 && text.size() > 1; --edits) {
    const auto at = 1 + random.below(text.size() - 1);
    const auto piece = random.below(2) == 0
                           ? text.substr(random.below(text.size()), random.below(8))
                           : std::string(1, telling_bytes[random.below(telling_bytes.size())]);
    text.replace(at, random.below(3), piece);
  }
  return text;
}

TEST(Parsers, KeepTheirPropertiesOnTheCorpusAndItsMutations) {
  const std::set<Path> corpus(
      std::filesystem::directory_iterator(SOURCE_ROOT "/judge/tests/data/corpus"), {});
  ASSERT_FALSE(corpus.empty());
  Random random(6);
  for (const auto& file : corpus) {
    const auto seed = os::read_file(file, 1);
    // Otherwise a parser that refuses everything would keep every property.
    ASSERT_TRUE(exercise_a_parser(seed) || file.stem().string().starts_with("refused")) << file;
    // Reading a page takes far longer than the others.
    for (int rounds = seed.starts_with('P') ? 200 : 1500; rounds > 0; --rounds) {
      const auto text = with_edits(seed, random);
      ASSERT_NO_THROW(exercise_a_parser(text)) << text;
    }
  }
}

}  // namespace
}  // namespace judge::tests
