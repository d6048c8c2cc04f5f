#include "inputs/shrink.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "inputs/draw.hpp"
#include "inputs/shapes.hpp"
#include "tests/unit/inputs/stated.hpp"

namespace judge::tests {
namespace {

using Fails = std::function<bool(const List&)>;

struct Shrunk {
  std::string input;
  std::size_t offers = 0;  ///< Of valid inputs, which each cost a call.
};

Shrunk shrunk(const Problem& problem, const List& input, const Fails& fails) {
  EXPECT_TRUE(fails(input));
  std::size_t offers = 0;
  const auto is_valid_and_fails = [&](const List& smaller) {
    if (!objection_to(problem, smaller).empty()) return false;
    ++offers;
    return fails(smaller);
  };
  return {to_text(shrink_plainly(problem.signature, input, {is_valid_and_fails})), offers};
}

/// Whether some integer of the first argument and the one after it satisfy `pair`.
Fails has_neighbours(const std::function<bool(std::int64_t, std::int64_t)>& pair) {
  return [pair](const List& input) {
    const auto& list = input[0].get<List>();
    return std::ranges::adjacent_find(list, pair, &Value::get<std::int64_t>) != list.end();
  };
}

Problem many_numbers() {
  return stated("vector<int> a", R"("a": {"lengths": [[1, 100000]], "range": [0, 1000000000]})");
}

TEST(Shrinking, KeepsNumbersEqualOrInStep) {
  const auto smallest = [](const char* start, auto pair) {
    const auto result = shrunk(many_numbers(), arguments(start), has_neighbours(pair));
    EXPECT_LT(result.offers, 2000U) << start;
    return result.input;
  };
  EXPECT_EQ(smallest("[[7, 1000000000, 1000000000, 3]]",
                     [](auto a, auto b) { return a == b && a > 500; }),
            "[[501,501]]");
  EXPECT_EQ(
      smallest("[[5, 900000946, 900000947]]", [](auto a, auto b) { return a > 500 && b == a + 1; }),
      "[[501,502]]");
  EXPECT_EQ(smallest("[[987654321, 87654321]]", [](auto a, auto b) { return a > b && b > 500; }),
            "[[502,501]]");
  EXPECT_EQ(smallest("[[987654321, 887654321]]", [](auto a, auto b) { return a + b > 1500000000; }),
            "[[500000001,1000000000]]");
  EXPECT_EQ(smallest("[[987654322, 5]]", [](auto a, auto) { return a > 500 && a % 2 == 0; }),
            "[[502,0]]");
}

TEST(Shrinking, KeepsValuesEqualAcrossParametersAndRows) {
  const auto problem = stated(
      "int k, vector<vector<int>> rows",
      R"("k": {"range": [-999999, 999999]}, "rows": {"lengths": [[1, 9], [1, 9]], "range": [-999999, 999999]})");
  const auto repeats_a_row_with_k = [](const List& input) {
    const auto& rows = input[1].get<List>();
    return rows.size() > 1 && are_equal(rows.front(), rows.back()) && length_of(input[0]) < -70 &&
           are_equal(rows[0].get<List>().back(), input[0]);
  };
  EXPECT_EQ(shrunk(problem, arguments("[-8123, [[4, 9, -8123], [1], [4, 9, -8123]]]"),
                   repeats_a_row_with_k)
                .input,
            "[-71,[[-71],[-71]]]");
}

TEST(Shrinking, KeepsStringsEqual) {
  const auto problem =
      stated("string s, vector<string> w", R"("s": {"lengths": [[1, 20]], "alphabet": "abcdefgh"},
      "w": {"lengths": [[1, 9], [1, 20]], "alphabet": "abcdefgh"})");
  const auto lists_s_with_two_letters = [](const List& input) {
    const auto& text = input[0].get<std::string>();
    return are_equal(input[1].get<List>().back(), input[0]) && text.front() != text.back();
  };
  EXPECT_EQ(
      shrunk(problem, arguments(R"(["hgfeg", ["cc", "hgfeg"]])"), lists_s_with_two_letters).input,
      R"(["ab",["ab"]])");
}

TEST(Shrinking, FindsTheLeastWholeDouble) {
  const auto problem = stated("double x", R"("x": {"range": [0, 1e9]})");
  const auto result = shrunk(problem, arguments("[987654321.25]"),
                             [](const List& input) { return input[0].get<double>() > 6e8; });
  EXPECT_EQ(result.input, "[600000001.0]");
  EXPECT_LT(result.offers, 2000U);
}

TEST(Shrinking, MovesAnIndexWithItsItem) {
  const auto problem = stated(
      "vector<int> a, int k",
      R"j("a": {"lengths": [[1, 99]], "range": [0, 99]}, "k": {"range": [0, "len(a) - 1"]})j");
  const auto points_at_a_large_item = [](const List& input) {
    return length_of(input[0].get<List>().at(length_of(input[1]))) > 50;
  };
  EXPECT_EQ(shrunk(problem, arguments("[[1, 2, 3, 4, 77, 5], 4]"), points_at_a_large_item).input,
            "[[51],0]");
}

TEST(Shrinking, ReachesTheSmallestInputOfEveryForm) {
  const Words smallest{"[1,[0]]",
                       "[0,1,10]",
                       "[2,[[1,2,5]]]",
                       "[[0,0],[[0,1]]]",
                       R"([[".","."],0,"up"])",
                       R"(["1000",2])",
                       "[[2],[[false]]]",
                       R"([["a"],[0.0]])"};
  const auto problems = problems_of_every_form();
  for (std::size_t i = 0; i < problems.size(); ++i) {
    if (i == 4) continue;  // Only a record knows the order of an alphabet, and the choices.
    Random random(5);
    const auto fails = [i](const List& input) { return i != 2 || length_of(input[1]) > 0; };
    for (const int size : {3, 8, 15})
      EXPECT_EQ(shrunk(problems[i], random_input(problems[i], random, size), fails).input,
                smallest[i]);
  }
}

TEST(Shrinking, CutsALargeInputInFewSteps) {
  const auto problem = stated("vector<int> a, vector<int> b",
                              R"("a": {"lengths": [[1, 100000]], "range": [0, 1000000000]},
      "b": {"lengths": ["a"], "range": [0, 9]})");
  const auto result = shrunk(problem, shaped_input(problem, "random", 20'000, 1).value_or(List{}),
                             has_neighbours([](auto a, auto) { return a > 999'000'000; }));
  EXPECT_EQ(result.input, "[[999000001,0],[0,0]]");
  EXPECT_LT(result.offers, 2000U);
}

/// Stands for a user's `generate`: its choices have no groups, and nothing validates its inputs.
using Generate =
    std::function<List(const std::function<std::int64_t(std::int64_t, std::int64_t)>&)>;

/// What the first failing draws shrink to.
std::set<std::string> shrunk_draws(const Generate& generate, const Fails& fails) {
  std::set<std::string> results;
  for (std::uint64_t seed = 0, found = 0; found < 5; ++seed) {
    const auto replay = [&](const Record& played, Record& made) {
      Random random(seed);
      return generate([&](std::int64_t least, std::int64_t most) {
        const auto fresh = random.between(least, most);
        const auto value = made.size() < played.size() ? played[made.size()].value : fresh;
        return made.emplace_back(Choice{std::clamp(value, least, most), least, most}).value;
      });
    };
    Drawn drawn;
    drawn.input = replay({}, drawn.record);
    if (!fails(drawn.input)) continue;
    ++found;
    results.insert(to_text(shrink(drawn, replay, {fails})));
  }
  return results;
}

using testing::ElementsAre;

TEST(ShrinkingAGenerator, KeepsAPermutationOne) {
  const auto permutation = [](const auto& between) {
    List items(between(1, 30));
    for (std::int64_t i = 0; i < std::ssize(items); ++i) {
      items[i] = {i + 1};
      std::swap(items[i], items[between(0, i)]);
    }
    return List{{items}};
  };
  EXPECT_THAT(shrunk_draws(permutation, has_neighbours([](auto a, auto b) { return a == b + 2; })),
              ElementsAre("[[2,3,1]]"));
}

TEST(ShrinkingAGenerator, CutsListsThatShareALength) {
  const auto two_lists = [](const auto& between) {
    const auto length = between(1, 30);
    List lists;
    for (int list = 0; list < 2; ++list) {
      List items;
      for (std::int64_t i = 0; i < length; ++i) items.push_back({between(0, 999)});
      lists.push_back({items});
    }
    return lists;
  };
  const auto has_a_large_pair = [](const List& input) {
    const auto is_not_large = [](const Value& a, const Value& b) {
      return length_of(a) < 900 || length_of(b) < 800;
    };
    return !std::ranges::equal(input[0].get<List>(), input[1].get<List>(), is_not_large);
  };
  EXPECT_THAT(shrunk_draws(two_lists, has_a_large_pair), ElementsAre("[[900],[800]]"));
}

TEST(ShrinkingAGenerator, CutsWordsOfAnyLength) {
  const auto words = [](const auto& between) {
    List items;
    for (auto count = between(1, 12); count > 0; --count) {
      std::string word;
      for (auto length = between(1, 5); length > 0; --length)
        word += static_cast<char>(between('a', 'e'));
      items.push_back({word});
    }
    return List{{items}};
  };
  const auto ends_in_de = [](const List& input) {
    return std::ranges::any_of(input[0].get<List>(), [](const Value& word) {
      return word.get<std::string>().ends_with("de");
    });
  };
  EXPECT_THAT(shrunk_draws(words, ends_in_de), ElementsAre(R"([["de"]])"));
}

TEST(ShrinkingAGenerator, KeepsATreeOne) {
  const auto tree = [](const auto& between) {
    List edges;
    const auto nodes = between(2, 25);
    for (std::int64_t node = 2; node <= nodes; ++node)
      edges.push_back({List{{between(1, node - 1)}, {node}}});
    return List{{nodes}, {edges}};
  };
  const auto has_three_children = [](const List& input) {
    std::map<std::int64_t, int> children;
    return std::ranges::any_of(input[1].get<List>(), [&](const Value& edge) {
      return ++children[length_of(edge.get<List>()[0])] == 3;
    });
  };
  EXPECT_THAT(shrunk_draws(tree, has_three_children), ElementsAre("[4,[[1,2],[1,3],[1,4]]]"));
}

TEST(ShrinkingAGenerator, LowersANumberThatFallsAsItsChoiceRises) {
  const auto counting_down = [](const auto& between) { return List{{1000 - between(0, 1000)}}; };
  EXPECT_THAT(
      shrunk_draws(counting_down, [](const List& input) { return length_of(input[0]) > 76; }),
      ElementsAre("[77]"));
}

}  // namespace
}  // namespace judge::tests
