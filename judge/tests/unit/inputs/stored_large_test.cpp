// A stored `large` case names a shape, a size and a seed, so what they expand to is data. These
// hashes are those of the first release. If one changes, mend the generator and not the hash.
#include <gmock/gmock.h>

#include "builds/hash.hpp"
#include "inputs/shapes.hpp"
#include "store/problem_file.hpp"
#include "text/format.hpp"

namespace judge::tests {
namespace {

struct PinnedProblem {
  const char* name;
  const char* parameters;
  const char* inputs;
  std::int64_t largest;  ///< The size that `case gen` stored.
  const char* hash;
};

Problem problem_of(const PinnedProblem& pinned) {
  return parse_problem(fmt::format(R"j({{"signature": "int solution({})", "inputs": {{{}}}}})j",
                                   pinned.parameters, pinned.inputs),
                       "problem.json", "");
}

std::string expansion(const Problem& problem, const char* shape, std::int64_t size,
                      std::uint64_t seed) {
  const auto input = shaped_input(problem, shape, size, seed);
  return input ? to_text(*input) : "none";
}

/// Every shape is asked for, since a file may name one that does not suit the problem.
std::string hash_of_expansions(const PinnedProblem& pinned) {
  const auto problem = problem_of(pinned);
  Words texts;
  for (const auto* shape : {"random", "sorted", "reversed", "all equal", "all different",
                            "alternating", "palindrome", "largest values", "smallest values"}) {
    for (const std::int64_t size : {1, 2, 7, 40, 128}) {
      if (size < pinned.largest) texts.push_back(expansion(problem, shape, size, 1));
    }
    texts.push_back(expansion(problem, shape, std::min<std::int64_t>(pinned.largest, 16), 2));
    texts.push_back(expansion(problem, shape, pinned.largest, 3));
  }
  return hash_of_parts(texts).substr(0, 12);
}

// clang-format off
const std::vector<PinnedProblem> pinned_problems{
  {"Integers", "vector<int> a", R"j("a": {"lengths": [[1, 500]], "range": [-1000000000, 1000000000]})j", 500, "784dc1b1929c"},
  {"WholeRange", "vector<long long> a", R"j("a": {"lengths": [[0, 200]], "range": [-9223372036854775807, 9223372036854775807]})j", 200, "0280a7198bea"},
  {"LoneInteger", "long long n", R"j("n": {"range": [1, 1000000000000]})j", 1'000'000'000'000, "6e2dc972d9ec"},
  {"SignedIntegers", "int a, int b, bool c", R"j("a": {"range": [-5000, 70]}, "b": {"range": [-3, 900]})j", 4999, "8077b30f85e0"},
  {"FixedLength", "int n, vector<int> a", R"j("n": {"range": [1, 10]}, "a": {"lengths": [11], "range": [0, "n"]})j", 10, "84939e52d2ee"},
  {"FixedLengthAlone", "vector<int> a", R"j("a": {"lengths": [4], "range": [0, 9999]})j", 9999, "a05225270c38"},
  {"CountAndList", "int n, vector<int> a, vector<int> b", R"j("n": {"range": [2, 300]}, "a": {"lengths": ["n"], "range": [0, 9]}, "b": {"lengths": ["a"], "range": [1, "n"]})j", 300, "aa9381946ccd"},
  {"UnequalLimits", "vector<int> a, vector<int> b, int k", R"j("a": {"lengths": [[3, 20]], "range": [1, 99]}, "b": {"lengths": [[1, 300]], "range": [1, 99]}, "k": {"range": [1, 1000000000]})j", 300, "02a875949cf0"},
  {"Permutation", "int k, vector<int> a", R"j("k": {"range": [1, "len(a)"]}, "a": {"lengths": [[1, 300]], "range": [0, "len(a) - 1"], "distinct": true})j", 300, "c446d0bc0c7b"},
  {"DistinctWithoutRoom", "vector<int> a", R"j("a": {"lengths": [[1, 300]], "range": [1, 50], "distinct": true})j", 300, "1d758999f93c"},
  {"DistinctUnderABound", "int n, vector<int> a", R"j("n": {"range": [2, 1000000]}, "a": {"lengths": [[1, 200]], "range": [1, "n"], "distinct": true, "sorted": "ascending"})j", 200, "dc444334dea3"},
  {"Relations", "int a, int b, int c", R"j("a": {"range": [-9, 1000]}, "b": {"range": ["a + 1", 1000]}, "c": {"range": [0, 1000], "relations": ["c > b", "c % 10 == 0"]})j", 1000, "67d3bc46a2e4"},
  {"Remainders", "vector<int> a, int k", R"j("a": {"lengths": [[1, 201]], "range": [0, 999], "relations": ["len(a) % 2 == 1", "a[i] % 5 == 0", "a[i] != k"]}, "k": {"range": [0, 20]})j", 201, "4ade9b24aa15"},
  {"Positions", "vector<int> a", R"j("a": {"lengths": [[2, 200]], "range": [0, 99], "columns": [[1, 3], null], "relations": ["a[1] == 7"]})j", 200, "a32def9b9501"},
  {"Edges", "int n, vector<vector<int>> e", R"j("n": {"range": [1, 150]}, "e": {"lengths": ["n - 1", 3], "columns": [[1, "n"], [1, "n"], [5, 9]], "distinct": true, "relations": ["e[i][0] != e[i][1]"]})j", 149, "b02ae03e4746"},
  {"FreeEdges", "int n, vector<vector<int>> e", R"j("n": {"range": [2, 12]}, "e": {"lengths": [[1, 140], 2], "range": [0, "n - 1"], "distinct": true, "relations": ["e[i][0] < e[i][1]"]})j", 140, "6af5800e2e96"},
  {"Queries", "vector<int> a, vector<vector<int>> q", R"j("a": {"lengths": [[1, 200]], "range": [-5, 99], "sorted": "descending"}, "q": {"lengths": [[1, 50], 2], "range": [0, "len(a) - 1"], "relations": ["q[i][0] < q[i][1]"]})j", 200, "3d82662c9dcf"},
  {"RaggedRows", "vector<vector<int>> a", R"j("a": {"lengths": [[1, 45], [0, 20]], "range": [0, 1]})j", 45, "4f409a9a25e1"},
  {"ThreeLevels", "vector<vector<vector<int>>> a", R"j("a": {"lengths": [[1, 9], [1, 8], 2], "range": [-3, 30]})j", 9, "93eb7fbda0d6"},
  {"SquareOfTruths", "vector<int> a, vector<vector<bool>> b", R"j("a": {"lengths": [[1, 9]], "choices": [2, 3, 50], "distinct": true}, "b": {"lengths": [[1, 20], [1, 20]], "rectangular": true, "relations": ["len(b[i]) == len(b)"]})j", 20, "ffbb3429dab0"},
  {"Text", "string s, string t", R"j("s": {"lengths": [[1, 400]], "alphabet": "abcdefghijklmnopqrstuvwxyz"}, "t": {"lengths": ["s"], "alphabet": "가나다 "})j", 400, "9a5272173ad6"},
  {"Digits", "string s, int m", R"j("s": {"lengths": [[1, 300]], "alphabet": "0123456789", "leading_zero": "alone", "relations": ["len(s) % m == 0"]}, "m": {"range": [2, "len(s) - 1"]})j", 300, "3e95e34a8d7d"},
  {"PhoneNumbers", "vector<string> p", R"j("p": {"lengths": [[1, 200], [1, 20]], "alphabet": "0123456789", "leading_zero": "never", "distinct": true})j", 200, "582a3f4efbc7"},
  {"GridOfLetters", "vector<string> g, int x, string way", R"j("g": {"lengths": [[2, 40], [1, 30]], "alphabet": ".#", "rectangular": true}, "x": {"range": [0, "len(g[i]) - 1"]}, "way": {"choices": ["left", "up"]})j", 40, "3637c3d622f9"},
  {"WordsAndReals", "vector<string> w, vector<double> x, double y", R"j("w": {"lengths": [[1, 200], [1, 6]], "alphabet": "ab가d", "distinct": true, "sorted": "ascending"}, "x": {"lengths": ["w"], "range": [-1, 1]}, "y": {"range": [0.5, 1e9]})j", 200, "15546e912473"},
  {"Choices", "vector<string> w, vector<int> a, int k", R"j("w": {"lengths": [[1, 200], [2, 4]], "choices": ["up", "down", "left"]}, "a": {"lengths": [[1, 99]], "choices": [10, 50, 100, 500], "relations": ["a[i] <= k"]}, "k": {"choices": [100, 500]})j", 200, "88c16a5b4a6e"},
  {"RowsOfWords", "vector<vector<string>> c", R"j("c": {"lengths": [[1, 60], 2, [1, 5]], "alphabet": "abc_", "distinct": true})j", 60, "e3fb63e2a53a"},
  {"Assumed", "vector<int> a, string s", R"j("a": {"lengths": [[1, 200]], "range": [0, 100], "assumed": ["range", "lengths"]}, "s": {"lengths": [[0, 9]], "alphabet": "xy", "assumed": ["alphabet"]})j", 200, "7d85570ba5a9"},
};
// clang-format on

class StoredLargeCases : public testing::TestWithParam<PinnedProblem> {};

TEST_P(StoredLargeCases, ExpandToTheSameValues) {
  EXPECT_EQ(hash_of_expansions(GetParam()), GetParam().hash);
}

INSTANTIATE_TEST_SUITE_P(Pinned, StoredLargeCases, testing::ValuesIn(pinned_problems),
                         [](const auto& row) { return row.param.name; });

// The first release made nothing larger, so it stored this size as the largest, with n at its
// limit.
TEST(StoredLargeCase, OfTwoMillionValuesExpandsToTheSameValues) {
  const auto problem = problem_of(
      {.parameters = "int n, vector<int> a, vector<string> g",
       .inputs = R"j("n": {"range": [1, 1000000]}, "a": {"lengths": [2], "range": [1, "n"]},
                     "g": {"lengths": [[1, 5000], [1, 5000]], "alphabet": "ab"})j"});
  const auto text = expansion(problem, "random", 1449, 1);
  EXPECT_THAT(text.substr(0, 20), testing::StartsWith("[1000000,"));
  EXPECT_EQ(hash_of(text).substr(0, 12), "ffbfd112f826");
}

}  // namespace
}  // namespace judge::tests
