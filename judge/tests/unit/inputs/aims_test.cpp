// Each test is a mistake that even draws miss. It is found within a few seconds' worth of draws.
#include <gmock/gmock.h>

#include <algorithm>
#include <regex>

#include "inputs/draw.hpp"
#include "inputs/shapes.hpp"
#include "tests/unit/inputs/structured.hpp"

namespace judge::tests {
namespace {

/// How many of 1,000 small draws show the mistake.
int hits(const Problem& problem, const Hints& hints,
         const std::function<bool(const List&)>& shows) {
  int count = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    Random random(seed);
    const auto input = random_input(problem, random, 1 + (seed % 12), hints);
    if (objection_to(problem, input).empty() && shows(input)) ++count;
  }
  return count;
}

Hints hints_in(const Problem& problem, std::string_view source) {
  Hints hints(problem);
  hints.add_source(source, {.has_directives = true});
  return hints;
}

std::vector<std::int64_t> integers_in(const Value& list) {
  std::vector<std::int64_t> integers;
  for (const auto& item : list.get<List>()) integers.push_back(item.get<std::int64_t>());
  return integers;
}

Words strings_in(const Value& list) {
  Words strings;
  for (const auto& item : list.get<List>()) strings.push_back(item.get<std::string>());
  return strings;
}

TEST(Aims, TiesEndsAndCrowds) {
  const auto problem =
      stated("vector<int> a", R"("a": {"lengths": [[1, 1000]], "range": [0, 1000000000]})");
  const auto found = [&](const std::function<bool(const std::vector<std::int64_t>&)>& shows) {
    return hits(problem, {}, [&](const List& input) { return shows(integers_in(input[0])); });
  };
  EXPECT_GT(found([](const auto& a) { return a.size() > 1 && std::ranges::max(a) == 0; }), 5);
  EXPECT_GT(found([](const auto& a) { return std::ranges::count(a, 1'000'000'000) > 1; }), 5);
  EXPECT_GT(found([](const auto& a) { return a[0] > 1000 && std::ranges::count(a, a[0]) > 1; }), 5);
  EXPECT_GT(found([](const auto& a) { return std::ranges::count(a, a[0]) > 16; }), 5);
}

TEST(Aims, NearMatches) {
  const auto problem = stated("vector<string> w", R"("w": {"lengths": [[2, 100], [6, 20]],
      "alphabet": "abcdefghijklmnopqrstuvwxyz", "distinct": true})");
  EXPECT_GT(hits(problem, {},
                 [](const List& input) {
                   auto words = strings_in(input[0]);
                   std::ranges::sort(words);
                   return std::ranges::adjacent_find(words, [](auto& first, auto& next) {
                            return next.starts_with(first);
                          }) != words.end();
                 }),
            20);
}

TEST(Aims, AnInfinityThatIsTooSmall) {
  // A solution that takes 10,001 for "no road" reaches every village once k is that much.
  const auto problem = structured("Roads");
  EXPECT_GT(hits(problem, hints_in(problem, "const int INF = 10'001;"),
                 [](const List& input) {
                   const auto count = length_of(input[0]);
                   std::vector<std::int64_t> distance(count + 1, INT32_MAX);
                   distance[1] = 0;
                   for (std::int64_t round = 0; round < count; ++round) {
                     for (const auto& row : input[1].get<List>()) {
                       const auto road = integers_in(row);
                       distance[road[0]] = std::min(distance[road[0]], distance[road[1]] + road[2]);
                       distance[road[1]] = std::min(distance[road[1]], distance[road[0]] + road[2]);
                     }
                   }
                   const auto k = length_of(input[2]);
                   return k >= 10'001 &&
                          *std::max_element(distance.begin() + 1, distance.end()) > k;
                 }),
            2);
}

TEST(Aims, WordsOfThePage) {
  auto problem = stated("vector<string> said", R"("said": {"lengths": [[1, 100], [1, 30]],
      "alphabet": "abcdefghijklmnopqrstuvwxyz"})");
  problem.words = arguments(R"(["moo", "baa", "oink", "hee"])");
  // A solution that removes each sound only once is wrong where one comes back.
  const std::regex repeated("(moo|baa|oink|hee)*(moo|baa|oink|hee)(moo|baa|oink|hee)+\\2");
  const auto shows = [&](const List& input) {
    return std::ranges::any_of(strings_in(input[0]),
                               [&](const auto& word) { return std::regex_match(word, repeated); });
  };
  EXPECT_GT(hits(problem, Hints(problem), shows), 10);
  EXPECT_EQ(hits(problem, {}, shows), 0);
}

TEST(Aims, WordsOfTheCodeAndTheExamples) {
  const auto problem = stated(
      "string s", R"("s": {"lengths": [[1, 1000]], "alphabet": "abcdefghijklmnopqrstuvwxyz "})");
  const auto has_it_twice = [](const List& input) { return contains(to_text(input), "pingping"); };
  EXPECT_GT(hits(problem, hints_in(problem, R"(return s.find("ping") != npos;)"), has_it_twice),
            10);
  Hints of_example(problem);
  of_example.add_examples({{Case{.input = arguments(R"(["a ping b"])"), .tags = {"example"}}}});
  EXPECT_GT(hits(problem, of_example, has_it_twice), 2);
  EXPECT_EQ(hits(problem, {}, has_it_twice), 0);
}

TEST(Aims, NeverLeadWithAZero) {
  auto problem = stated("string digits, string number", R"(
      "digits": {"lengths": [[2, 99]], "alphabet": "0123456789", "leading_zero": "never"},
      "number": {"range": [1, 99999]})");
  problem.words = arguments(R"(["010", "00"])");
  EXPECT_EQ(hits(problem, Hints(problem),
                 [](const List& input) { return !contains(to_text(input), "\"0"); }),
            1000);
}

TEST(Hints, AreTheLiteralsOfASource) {
  const auto problem = stated("string s", R"("s": {"lengths": [[1, 9]], "alphabet": "abc"})");
  EXPECT_EQ(hints_in(problem, "#define M 1e9\nf(0x10, 1'000L, -7, \"ab-c\", \"xy\"); // 99").text(),
            "-7,7,16,1000,1000000000,ab\nc\n");
}

}  // namespace
}  // namespace judge::tests
