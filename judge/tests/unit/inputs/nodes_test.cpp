#include <gmock/gmock.h>

#include <set>

#include "inputs/draw.hpp"
#include "inputs/shapes.hpp"
#include "inputs/shrink.hpp"
#include "model/constraint_text.hpp"
#include "tests/support/refusal.hpp"
#include "tests/unit/inputs/structured.hpp"

namespace judge::tests {
namespace {

class StructuredProblems : public testing::TestWithParam<Structured> {
 protected:
  Problem problem_ = GetParam().problem();
};

TEST_P(StructuredProblems, DrawValidInputsThatARecordGivesAgain) {
  ASSERT_THAT(unstated_constraints(problem_), testing::IsEmpty());
  std::set<std::string> different;
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    Record record;
    Record again;
    const auto input = random_input(problem_, random, 1 + (seed / 8), {}, &record);
    const auto text = to_text(input);
    ASSERT_EQ(objection_to(problem_, input), "") << text;
    ASSERT_EQ(to_text(replayed_input(problem_, record, again)), text);
    random = Random(seed);
    ASSERT_EQ(to_text(random_input(problem_, random, 1 + (seed / 8))), text);
    different.insert(text);
  }
  EXPECT_GT(different.size(), 50U);
}

TEST_P(StructuredProblems, ComeInEveryShapeAndReachTheirLimits) {
  for (const auto& shape : shapes_for(problem_)) {
    for (const auto size : {std::int64_t{7}, largest_size(problem_)})
      EXPECT_TRUE(shaped_input(problem_, shape, size, 2)) << shape << " " << size;
  }
  const auto largest = shaped_input(problem_, "random", largest_size(problem_), 1).value_or(List{});
  ASSERT_FALSE(largest.empty());
  for (const auto& [quantity, most] : size_limits(problem_))
    EXPECT_EQ(std::ranges::max(values_of(quantity, largest)), most)
        << spell(quantity, problem_.signature);
}

TEST_P(StructuredProblems, ReadBackAsTheyWereWritten) {
  EXPECT_EQ(constraints_text(parse_problem(problem_text(problem_), "", "")),
            constraints_text(problem_));
}

INSTANTIATE_TEST_SUITE_P(Nodes, StructuredProblems, testing::ValuesIn(structured_problems),
                         [](const auto& row) { return row.param.name; });

TEST(Nodes, NameWhatAnInputBreaks) {
  // clang-format off
  const std::vector<std::array<const char*, 3>> rows{
    {"Parking", R"([[1, 0], ["05:34 0012 IN", "06:00 0012 OUT"]])", ""},
    {"Parking", R"([[1, 0], ["09:65 0012 IN"]])", R"(log[0].at is "09:65", but must be a time that exists, written as HH:MM)"},
    {"Parking", R"([[1, 0], ["24:00 0012 IN"]])", R"(log[0].at is "24:00", but must be from 00:00 to 23:59)"},
    {"Parking", R"([[1, 0], ["09:00 12 IN"]])", R"(log[0].car is "12", but must be a whole number of 4 digits)"},
    {"Parking", R"([[1, 0], ["09:00"]])", R"(log[0] is "09:00", but must be written as "{at} {car} {way}")"},
    {"Parking", R"([[1, 0], ["23:59 0012 IN"]])", R"(log[0] breaks not (at == '23:59' and way == 'IN'): at is "23:59" and way is "IN")"},
    {"Parking", R"([[1, 0], ["06:00 0012 IN", "05:00 0012 OUT"]])", R"(log has "06:00 0012 IN" before "05:00 0012 OUT", but must be in ascending order)"},
    {"Parking", R"([[1, 0], ["06:00 0012 IN", "06:00 0012 OUT"]])", R"(log has "06:00 0012 IN" and "06:00 0012 OUT", but their keys must be distinct)"},
    {"Parking", R"([[0, 0], ["06:00 0012 IN"]])", "fees.free is 0, but must be from 1 to 1439"},
    {"Gates", R"([["01:00 1 IN", "02:00 2 IN", "03:00 1 OUT", "04:00 1 IN"]])", ""},
    {"Gates", R"([["01:00 1 IN", "02:00 2 OUT"]])", R"(log[1] is "02:00 2 OUT", but it is the turn of "IN" for that car)"},
    {"Terms", R"(["2020.02.28", ["A 6"], ["2020.02.28 A"]])", ""},
    {"Terms", R"(["2020.02.29", ["A 6"], ["2020.01.01 A"]])", R"(today is "2020.02.29", but must be a time that exists, written as YYYY.MM.DD)"},
    {"Terms", R"(["2020.02.28", ["A 6"], ["2020.03.01 A"]])", R"(items[0].day is "2020.03.01", but must be from 2000.01.01 to 2020.02.28)"},
    {"Terms", R"(["2020.02.28", ["A 6"], ["2020.01.01 B"]])", R"(items[0].kind is "B", but must be one of terms[i].kind)"},
    {"Wires", "[4, [[1, 2], [2, 3], [1, 3]]]", "wires is not a tree: the edge from 1 to 3 closes a cycle"},
    {"Wires", "[4, [[1, 2], [2, 3]]]", "wires has 2 edges, but a tree of 4 nodes has 3"},
    {"Wires", "[2, [[1, 3]]]", "wires[0][1] is 3, but must be a node, from 1 to 2"},
    {"Wires", "[2, [[2, 1]]]", "wires has an edge from 2 to 1, but the lower node must come first"},
    {"Sheep", "[[0, 0, 0], [[1, 0], [1, 2]]]", "edges gives the root, 0, a parent"},
    {"Sheep", "[[0, 0, 0], [[0, 1], [2, 1]]]", "edges gives node 1 two parents"},
    {"Sheep", "[[0, 0, 0, 0], [[0, 1], [0, 2], [0, 3]]]", "edges gives node 0 3 children, but a node may have at most 2"},
    {"Parents", "[[1, -1, 1]]", ""},
    {"Parents", "[[-1, -1, 1]]", "parents has 1 edge, but a tree of 3 nodes has 2"},
    {"Matches", "[3, [[1, 2], [2, 3], [3, 1]]]", "wins has a cycle, but must have none"},
    {"Matches", "[3, [[3, 2], [2, 1], [3, 1]]]", ""},
    {"Networks", "[2, [[1, 1], [0, 1]]]", "links[0][1] is 1, but must be 0, as [1][0] is"},
    {"Networks", "[1, [[0]]]", "links[0][0] is 0, but must be 1"},
    {"Islands", "[4, [[0, 1, 1], [1, 2, 1], [0, 2, 1]]]", "costs has no path from 0 to 3, but must be connected"},
    {"Islands", "[3, [[0, 1, 1], [1, 0, 1], [0, 2, 1]]]", "costs has an edge from 1 to 0, which repeats an earlier one"},
    {"Islands", "[2, [[0, 1, 0]]]", "costs[0][2] is 0, but must be from 1 to 1000"},
    {"Flights", "[2, [[1, 2], [2, 1], [1, 1]]]", ""},
    {"Forest", "[4, [[1, 2], [2, 3], [3, 1]]]", "edges has an edge from 3 to 1, which closes a cycle"},
    {"Reports", R"([["a", "b"], ["a a"], 1])", R"(reports[0] breaks by != about: by is "a" and about is "a")"},
    {"Sellers", R"([["a", "b"], ["-", "b"], ["a"], [1]])", R"(bosses[1] fits none of its forms: bosses[1] is "b", but must be one of ["-"] / bosses[1] is "b", but must be one of staff at an earlier position)"},
    {"Maze", "[[[1, 1], [1, 0]]]", "map[1][1] must be 1"},
    {"Maze", "[[[1]]]", "map breaks len(map) * len(map[0]) > 1: len(map) is 1 and len(map[0]) is 1"},
    {"Lever", R"([["SOL", "XXX", "OOE"]])", "maze has no path from [0][2] to [2][2]"},
    {"Lever", R"([["SOL", "OOS", "OOE"]])", R"(maze has 2 of "S", but must have 1)"},
    {"Track", "[[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]", "board[0] has length 4, but it must be 3"},
    {"Formula", R"(["100-0*7"])", ""},
    {"Formula", R"(["402+-561"])", R"(formula is "402+-561", but must be made of its pieces; they fit no further than 4 characters)"},
    {"Formula", R"(["402"])", "formula has 1 piece, but must have from 2 to 50"},
    {"Darts", R"(["1S10D*0T#"])", ""},
    {"Menus", R"([["AB", "CAC"], [2]])", R"(orders[1] has "C" twice, but its items must be distinct)"},
    {"Trails", "[200, [1, 2], [2]]", "peaks breaks peaks[i] not in gates: i is 0 and gates is [1,2] and peaks[i] is 2"},
    {"Runners", R"([["a", "b", "c"], ["a", "a"]])", R"(finished has "a" more often than started does)"},
    {"Arrows", "[3, [1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]]", "hits adds up to 2, but its sum must be 3"},
    {"Boxes", "[[2, 2, 1], 1]", "order has 2 twice, but must be a permutation"},
    {"Boxes", "[[2, 3, 1], 7]", "k is 7, but must be from 1 to 6"},
    {"Triangle", "[[[1], [1]]]", "rows[1] has length 1, but it must be 2"},
    {"Cameras", "[[[5, 4]]]", "routes[0].leave is 4, but must be from 5 to 30000"}};
  // clang-format on
  for (const auto& [name, input, cause] : rows)
    EXPECT_EQ(objection_to(structured(name), arguments(input)), cause) << input;
}

TEST(Nodes, RefuseAMistakeWithItsPlaceAndCause) {
  // clang-format off
  const std::vector<std::pair<std::string, const char*>> rows{
    {R"("e": {"tree": {"node": [1, "n"]}})", R"(e: "nodes" is missing)"},
    {R"("e": {"tree": {"nodes": [1, "n"], "conected": true}})", R"(unknown key "conected"; the keys here are as, nodes)"},
    {R"("e": {"tree": {"nodes": [1, "m"]}})", R"("m" in "nodes": `m` is not a parameter)"},
    {R"("a": {"tree": {"nodes": [1, "n"]}})", R"(needs "as": "parents")"},
    {R"("e": {"lengths": [3, 3], "range": [0, 1], "grid": {"wall": 2}})", R"(2 in "wall" is not one of the grid's cells)"},
    {R"("e": {"lengths": [3, 3], "range": [1, "n"], "grid": {}})", "two plain numbers"},
    {R"("e": {"lengths": [3, 3], "row": {"x": {}}})", R"("row" has 1 field, but "lengths" says 3)"},
    {R"("w": {"format": "{x} {y}", "fields": {"x": {}}})", R"("format" names "y", which is not in "fields")"},
    {R"("w": {"format": "{x}", "fields": {"x": {"time": "HH:SS"}}})", R"(w[i].x: "time" is "HH:SS", but must be a pattern)"},
    {R"("w": {"time": "HH:MM", "range": ["9:00", "25:61"]})", "each written as HH:MM"},
    {R"("w": {"format": "{x}{y}", "fields": {"x": {"range": [0, "y"]}, "y": {"range": [0, 9]}}})", "`y` is neither a parameter nor an earlier field"},
    {R"("w": {"from": "a"})", "it holds the type int, but string is needed"},
    {R"("w": {"from": "w"})", "w needs w"},
    {R"j("n": {"range": [1, "max(a)"]}, "a": {"range": [1, "2 * n"]})j", "closes a circle, so nothing can be drawn first: n needs a, a needs n"},
    {R"j("a": {"lengths": ["2 * len(a)"]})j", "a length cannot depend on itself"},
    {R"("a": {"lengths": ["10**8"]})", "a number up to 10,000,000"},
    {R"("n": {"relations": ["n = 1"]})", "write == to compare"},
    {R"("n": {"relations": ["n <= 1e9"]})", "write 10**9 for 1e9"},
    {R"("n": {"relations": ["n + 1"]})", "`n + 1` is not a condition"},
    {R"("n": {"relations": ["(n < 2"]})", "it ends where `)` belongs"},
    {R"("n": {"relations": ["n < answer"]})", "`answer` is not a parameter"},
    {R"("n": {"range": [1, "2 * a[j]"]})", "a bound must be one number"},
    {R"("a": {"items": {"relations": ["n > 1"]}})", "it names no field"},
    {R"("n": {"relations": [")" + std::string(401, '-') + R"("]})", "longer than the limit of 400"}};
  // clang-format on
  for (const auto& row : rows) {
    EXPECT_THAT(
        refusal_of([&] {
          stated("int n, vector<int> a, vector<vector<int>> e, vector<string> w", row.first);
        }),
        testing::AllOf(testing::StartsWith("problem.json:1: "), testing::HasSubstr(row.second)));
  }
  EXPECT_THAT(refusal_of([] { stated("string s", "\"s\": {\"pieces\":\n{\n\"rang\": 1}}"); }),
              testing::StartsWith(R"(problem.json:3: a piece of s: unknown key "rang")"));
}

TEST(Nodes, RefuseWhatIsHuge) {
  std::string nested = R"({"choices": ["a"]})";
  for (int depth = 0; depth < 16; ++depth) nested = fmt::format(R"({{"pieces": {}}})", nested);
  EXPECT_THAT(refusal_of([&] { stated("string s", "\"s\": " + nested); }),
              testing::HasSubstr("nested deeper"));

  const auto cube =
      stated("vector<vector<int>> a", R"("a": {"lengths": [9000000, 9000000], "range": [0, 1]})");
  Random random(1);
  EXPECT_THAT(refusal_of([&] { random_input(cube, random, 1); }),
              testing::HasSubstr("more than 8,000,000 values"));
  EXPECT_FALSE(shaped_input(cube, "random", 1, 1));
}

TEST(Expressions, MeanWhatTheyDoInPython) {
  const auto input = arguments(R"([7, [3, -1, 3], "a가ab", [[1, 2], [2, 5]]])");
  const auto holds = [&](const std::string& condition) {
    const auto inputs = fmt::format(R"("n": {{"relations": ["{}"]}})", condition);
    return objection_to(stated("int n, vector<int> a, string s, vector<vector<int>> m", inputs),
                        input)
        .empty();
  };
  for (const auto* truth :
       {"2 + 3 * n == 23", "-n / 2 == -4", "-n % 3 == 2", "2 ** 3 ** 2 == 512", "-2 ** 2 == -4",
        "n ** 99 > 10 ** 18", "abs(0 - n) == max(n, 1)", "sum(a) + min(a) + max(m) == 9",
        "count(a, 3) == count(s, 'a')", "len(s) * 1 == 4", "s[1] == '가'", "s[-1] == 'b'",
        "'가a' in s", "5 in m", "n not in a", "m[0] < m[1]", "m[0][1] == m[1][0] * 1",
        "factorial(n) == 5040", "not n < 7 and (n == 1 or 6 < n <= 7)"}) {
    EXPECT_TRUE(holds(truth)) << truth;
    EXPECT_FALSE(holds(fmt::format("not ({})", truth))) << truth;
  }
  for (const auto* truth :
       {"a[i] != a[i + 1]", "m[i][j] == m[j][i]", "a[9] * 2 == 1", "i == 1 or a[i] == 3"})
    EXPECT_TRUE(holds(truth)) << truth;
  for (const auto* falsehood : {"a[i] != a[i + 2]", "a[i - 1] <= a[i]", "i == j or a[i] != a[j]",
                                "m[i][0] < m[j][1]", "n / (n - 7) == 0"})
    EXPECT_FALSE(holds(falsehood)) << falsehood;
}

TEST(Nodes, KeepTheCalendar) {
  const auto dates = stated("string a, string b", R"(
      "a": {"time": "YYYY-MM-DD HH"}, "b": {"time": "YYYY-MM-DD HH", "relations": ["b - a == 24"]})");
  EXPECT_EQ(objection_to(dates, arguments(R"(["2024-02-29 23", "2024-03-01 23"])")), "");
  EXPECT_EQ(objection_to(dates, arguments(R"(["2023-12-31 05", "2024-01-01 05"])")), "");
  EXPECT_NE(objection_to(dates, arguments(R"(["2024-02-28 23", "2024-03-01 23"])")), "");
  EXPECT_NE(objection_to(dates, arguments(R"(["2023-02-29 00", "2023-03-02 00"])")), "");
}

TEST(Nodes, FindFieldsThatHoldTheTextBetweenThem) {
  const auto problem = stated("string s", R"("s": {"format": "{title} {year} {tag}", "fields": {
      "title": {"lengths": [[1, 20]], "alphabet": "ab "}, "year": {"range": [1, 99]}, "tag": {"choices": ["x"]}}})");
  EXPECT_EQ(objection_to(problem, arguments(R"(["a b a 12 x"])")), "");
  EXPECT_NE(objection_to(problem, arguments(R"(["a c a 12 x"])")), "");
}

TEST(Nodes, DescribeThemselves) {
  const auto problem = stated("int n, vector<vector<int>> e, vector<string> log", R"(
      "n": {"range": [2, 9]}, "e": {"tree": {"nodes": [1, "n"], "root": 1}},
      "log": {"lengths": [[1, "n"], [1, 9]], "format": "{at}!", "fields": {"at": {"time": "HH:MM"}},
              "assumed": ["format", "lengths[1]"]})");
  Words said;
  for (const auto& [text, is_assumed] : problem.constraints.statements)
    said.push_back(text.english() + (is_assumed ? "?" : ""));
  EXPECT_THAT(said, testing::ElementsAre("2 <= n <= 9",
                                         "e is a tree on nodes 1 to n, as edges, with the root 1",
                                         "1 <= len(log) <= n", R"(log[i] is written as "{at}!"?)",
                                         "log[i].at is a time as HH:MM, from 00:00 to 23:59?",
                                         "1 <= len(log[i]) <= 9?"));
  EXPECT_EQ(objection_to(problem, arguments(R"([2, [[1, 2]], ["any text at all"]])")), "");
  EXPECT_NE(objection_to(problem, arguments(R"([2, [[1, 2]], []])")), "");
}

TEST(Nodes, ConstrainTheAnswer) {
  const auto problem =
      stated("int n", R"("answer": {"range": [0, 99], "relations": ["answer != n"]})");
  const auto objection = [&](std::int64_t answer) {
    return answer_violation(problem.constraints, arguments("[5]"), {answer}).value_or("");
  };
  EXPECT_EQ(objection(4), "");
  EXPECT_EQ(objection(-1), "answer is -1, but must be from 0 to 99");
  EXPECT_EQ(objection(5), "answer breaks answer != n: answer is 5 and n is 5");
  EXPECT_EQ(objection_to(problem, arguments("[5]")), "");
}

TEST(Nodes, HaveTheShapesThatHurt) {
  const auto shaped = [](const char* name, const char* shape, int size) {
    return to_text(shaped_input(structured(name), shape, size, 1).value_or(List{}));
  };
  EXPECT_EQ(shaped("Wires", "chain", 3), "[4,[[1,2],[2,3],[3,4]]]");
  EXPECT_EQ(shaped("Wires", "star", 3), "[4,[[1,2],[1,3],[1,4]]]");
  EXPECT_EQ(shaped("Wires", "binary tree", 4), "[5,[[1,2],[1,3],[2,4],[2,5]]]");
  EXPECT_EQ(shaped("Matches", "dense", 6), "[6,[[1,2],[1,3],[2,3],[1,4],[2,4],[3,4]]]");
  EXPECT_EQ(shaped("Track", "winding maze", 5),
            "[[[0,0,0,0,0],[1,1,1,1,0],[0,0,0,0,0],[0,1,1,1,1],[0,0,0,0,0]]]");
  EXPECT_THAT(shaped("Boxes", "one cycle", 4), testing::StartsWith("[[2,3,4,1],"));
}

TEST(Nodes, ShrinkToASmallStructure) {
  const auto smallest = [](const char* name, int size,
                           const std::function<bool(const List&)>& fails) {
    const auto problem = structured(name);
    Drawn drawn;
    drawn.input = shaped_input(problem, "random", size, 1, &drawn.record).value();
    EXPECT_TRUE(fails(drawn.input));
    const auto replay = [&](const Record& played, Record& made) {
      return replayed_input(problem, played, made);
    };
    return shrink(drawn, replay, {[&](const List& input) {
                    return objection_to(problem, input).empty() && fails(input);
                  }});
  };
  const auto has_a_fork = [](const List& input) {
    std::map<std::int64_t, int> degrees;
    for (const auto end : values_of({1}, input)) {
      if (++degrees[end.value_or(0)] == 3) return true;
    }
    return false;
  };
  EXPECT_EQ(length_of(smallest("Wires", 40, has_a_fork)[0]), 4);
  EXPECT_EQ(length_of(smallest("Islands", 20, has_a_fork)[1]), 2);
  EXPECT_EQ(to_text(smallest("Parking", 30,
                             [](const List& input) { return contains(to_text(input), "OUT"); })),
            R"([[1,0],["00:00 0000 OUT"]])");
}

}  // namespace
}  // namespace judge::tests
