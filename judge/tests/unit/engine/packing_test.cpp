#include "engine/compare/packing.hpp"

#include <gmock/gmock.h>

#include "report/json_report.hpp"
#include "report/survey_html.hpp"
#include "report/survey_text.hpp"

namespace judge::tests {
namespace {

Comparison eventful_comparison() {
  const List input{{List{{std::int64_t{-7}}, {2.5}, {true}, {std::string("한\0", 4)}}}};
  CaseResult failure{.stored = {"edge", input, Value{std::int64_t{1}}, {"hidden"}, "A note."},
                     .verdict = Verdict::wa,
                     .time_ms = 1.5,
                     .memory_mb = 3,
                     .actual = Value{Foreign{"None"}},
                     .diagnosis = "shape",
                     .message = "Wrong.",
                     .output = "printed",
                     .board = {{{"a", "b"}}, 1, {"On the board."}}};
  failure.stored.large = {"sorted", 9, 2, 8};
  CaseResult unchecked{.stored = {"large", input}, .verdict = Verdict::incomplete, .time_ms = 9};
  unchecked.evidence.add(Gap::slow_reference, "It is slow.");
  const VerifyResult sweep{.file = "a.py",
                           .status = {5, 9, 1, 2, 4, 0.5},
                           .evidence = unchecked.evidence,
                           .failures_by_kind = {{"shape", 1}},
                           .confirmed = 1,
                           .counterexample = failure,
                           .smallest = true,
                           .largest = {4},
                           .hazards = {{3, "A hazard.", input}},
                           .notes = {"A note."}};
  return {
      {"7", "제목", {{}, {{"a", {Scalar::int32, 1}}}}, true},
      {{.run = {"a.py", true, "warning", {unchecked, failure}}, .sweep = sweep},
       {.run = {"b.kt"}, .skip = Skip::no_toolchain, .skipped_because = "it is missing"}},
      {2,
       5,
       {{{.input = input}, {{Verdict::re, {}, {"a.py"}}, {Verdict::ac, {2.5}, {"c.py"}}}, true}}}};
}

TEST(Packing, ARememberedResultGivesTheSameReports) {
  const auto fresh = eventful_comparison();
  Comparison recalled;
  unpack(packed(fresh), recalled);
  for (auto solution : fresh.solutions) {
    slim(solution);
    unpack(packed(solution), recalled.solutions.emplace_back());
  }
  EXPECT_EQ(report::comparison_json({{recalled}}), report::comparison_json({{fresh}}));
  EXPECT_EQ(report::survey_text({{recalled}}, {}), report::survey_text({{fresh}}, {}));
  EXPECT_EQ(report::survey_page({{recalled}}), report::survey_page({{fresh}}));
}

TEST(Packing, ARememberedResultKeepsBothLanguages) {
  const auto slow = breach_of({Ending::out_of_time}, {}).value_or(Breach{}).message;
  ComparedSolution recalled;
  unpack(
      packed(ComparedSolution{.run = {.cases = {{.message = slow, .board = {.notes = {slow}}}}}}),
      recalled);
  const auto& result = recalled.run.cases.at(0);
  EXPECT_EQ(result.message, "It did not return within 10 s.");
  EXPECT_EQ(result.message.korean(), "제한 시간 10초 안에 반환하지 않았습니다.");
  EXPECT_EQ(result.board.notes.at(0).korean(), slow.korean());
}

TEST(Survey, ADisagreementFailsOnlyOnAValidInput) {
  Survey survey{{{.solutions = {{}}}, {.solutions = {{.skip = Skip::sql}}}}};
  EXPECT_EQ(survey.verdict(), Verdict::ac);
  auto& disagreements = survey.problems.front().vote.disagreements;
  disagreements.push_back({.may_be_invalid = true});
  EXPECT_EQ(survey.verdict(), Verdict::incomplete);
  disagreements.emplace_back();
  EXPECT_EQ(survey.verdict(), Verdict::wa);
}

}  // namespace
}  // namespace judge::tests
