#include "store/case_file.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "judge/random.hpp"
#include "store/json.hpp"
#include "syntax/signature.hpp"
#include "tests/support/refusal.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace judge::tests {
namespace {

using testing::HasSubstr;

const Signature pair_signature = parse_signature("int solution(int n, vector<int> a)");
const std::string clean_file = R"({
  "version": 1,
  "cases": [
    {"name": "one",
     "input": {"n": 5, "a": [1, 2]}, "expected": 3}
  ]
})";

std::string case_refusal(std::string_view from, std::string_view to) {
  return refusal_of(
      [&] { parse_cases(replace_all(clean_file, from, to), "x.json", pair_signature); });
}

TEST(CaseFile, TakesBomCrlfAndComments) {
  const auto cases = parse_cases(
      "\xEF\xBB\xBF// 메모\r\n" + replace_all(clean_file, "\n", " /* a */ // b\r\n") + "// end",
      "x.json", pair_signature);
  ASSERT_EQ(cases.size(), 1U);
  EXPECT_EQ(cases[0].input.text(), "[5,[1,2]]");
  EXPECT_EQ(cases[0].place, "x.json:5");
}

TEST(CaseFile, ReadsNumbersExactly) {
  const std::string numbers =
      "[-9223372036854775808,9223372036854775807,-999999999999999999,9007199254740993,-0.25,1e+20]";
  EXPECT_EQ(to_text(parse_json(numbers, "x").root), numbers);
}

TEST(CaseFile, NamesTheLineAndTheCause) {
  EXPECT_THAT(case_refusal("one", "\xBE\xE7"),
              HasSubstr("x.json:4: it is not UTF-8, but perhaps CP949"));
  EXPECT_THAT(case_refusal("{\n", std::string("\xFF\xFE{\0", 4)),
              HasSubstr("x.json:1: it is not UTF-8, but UTF-16"));
  EXPECT_THAT(case_refusal("3}", "3},"), HasSubstr("x.json:5: a trailing comma"));
  EXPECT_THAT(case_refusal("3}", "3}, // last"), HasSubstr("a trailing comma"));
  EXPECT_THAT(case_refusal("]\n}", "]\n}\n{}"),
              HasSubstr("x.json:8: there is text after the value"));
  EXPECT_THAT(case_refusal("\"one\"", "“one”"), HasSubstr("x.json:4: JSON cannot have `“`"));
  EXPECT_THAT(case_refusal("one\"", "one"),
              HasSubstr("x.json:4: a string lacks its closing quote"));
  EXPECT_THAT(case_refusal("one", "C:\\one"), HasSubstr("x.json:4: a string has a wrong escape"));
  EXPECT_THAT(case_refusal("2]", "/*\n*/ 02]"),
              HasSubstr("x.json:6: JSON cannot have the number `02`"));
  EXPECT_THAT(case_refusal("]\n}", "]"), HasSubstr("x.json:6: it ends too early"));
  EXPECT_THAT(case_refusal(clean_file, ""), HasSubstr("x.json:1: it is empty"));
  EXPECT_THAT(case_refusal("1,\n", "2, \"new\": 1,\n"),
              HasSubstr("x.json:2: version 2 needs a newer judge"));
  EXPECT_THAT(case_refusal("[1, 2]", std::string(100000, '[')),
              HasSubstr("x.json:5: nested deeper"));
}

TEST(CaseFile, TakesWhatTheLibraryTakesAndReadsAListAsTextJustAsItDoesAsATree) {
  const Words pieces = words(
      "[ ] , , 0 7 -1 -0 01 2147483647 2147483648 -2147483648 -2147483649 10000000000 2.0 1e2 "
      "999999999999999999 9999999999999999999 - [] [1,2] [3] null \"]\" 1. .5 01.5 -0.25e1 1.5e "
      "1.5e999 +1 1e999 /**/ //\n / "
      "{} \"\\x\" \"\\ud800\" \"\\u0041\" \" tru");
  Random random(3);
  int accepted = 0;
  for (int round = 0; round < 5000; ++round) {
    const auto signature = parse_signature(fmt::format(
        "int solution(int n, {} a)",
        spell(Type{static_cast<Scalar>(random.below(3)), 1 + static_cast<int>(random.below(2))})));
    std::string items;
    for (auto count = random.below(5); count > 0; --count)
      items +=
          pieces[random.below(pieces.size())] + std::array{"", ",", ", ", ",\r\n"}[random.below(4)];
    const auto list = '[' + items + ']';
    Value tree;
    const bool is_json = !refusal_of([&] { tree = parse_json(list, "x").root; }).starts_with("x:");
    ASSERT_EQ(is_json, nlohmann::json::accept(list, /*ignore_comments=*/true)) << list;
    if (!is_json) continue;
    const bool fits = !conform(tree, signature.parameters[1].type, "a");
    std::string read;
    refusal_of([&] {
      const auto text = replace_all(clean_file, "[1, 2]", list);
      read = parse_cases(text, "x.json", signature).at(0).input.text();
    });
    ASSERT_EQ(read, fits ? "[5," + to_text(tree) + "]" : "") << list;
    accepted += fits ? 1 : 0;
  }
  EXPECT_GT(accepted, 1000);
}

TEST(CaseFile, CountsTheLinesOfAListThatStaysText) {
  EXPECT_THAT(refusal_of([] {
                parse_case_json("{\"cases\": [{\"expected\": [[1,\r\n2],\n[3]],\n}]}", "x.json");
              }),
              HasSubstr("x.json:3: a trailing comma"));
}

TEST(CaseFile, NamesTheCaseAndTheField) {
  for (const auto* number : {"5.9", "true", "4294967297", "\"5\"", "18446744073709551615"}) {
    EXPECT_THAT(case_refusal("5", number), HasSubstr("x.json:5: case \"one\": n is "));
  }
  EXPECT_THAT(case_refusal("2]", "null]"), HasSubstr("a[1] is null"));
  EXPECT_THAT(case_refusal("expected", "expcted"), HasSubstr("unknown key \"expcted\""));
  EXPECT_THAT(case_refusal("\"expected\": 3", "\"large\": {}"),
              HasSubstr("both \"input\" and \"large\""));
  EXPECT_THAT(case_refusal("\"a\"", "\"n\""), HasSubstr("x.json:5: the key \"n\" is repeated"));
}

TEST(CaseFile, GrowsWithoutLosingAByte) {
  const auto before = replace_all(replace_all(clean_file, "3}", "3} // mine ]"), "\n", "\r\n");
  const Case added{
      "two", List{{std::int64_t{1}}, {List{}}}, Value{std::int64_t{0}}, {"t"}, "a \"note\""};
  EXPECT_EQ(
      replace_all(with_cases(before, {added}, pair_signature), "\r\n", "|"),
      R"({|  "version": 1,|  "cases": [|    {"name": "one",|     "input": {"n": 5, "a": [1, 2]}, "expected": 3}, // mine ]|)"
      R"(    {|      "name": "two",|      "input": {"n": 1, "a": []},|      "expected": 0,|      "tags": ["t"],|      "note": "a \"note\""|    }|  ]|})");
}

}  // namespace
}  // namespace judge::tests
