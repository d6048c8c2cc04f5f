#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "report/blind_text.hpp"
#include "report/comparison_text.hpp"
#include "report/html.hpp"
#include "report/json_report.hpp"
#include "report/junit.hpp"
#include "report/run_text.hpp"
#include "syntax/signature.hpp"

namespace judge::tests {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string hostile = "<b id=\"x\">&]]>\x1b[2J\xff\x01";
const Problem reported_problem{.title = hostile,
                               .signature = parse_signature("string solution(string s)")};

RunResult hostile_run() {
  const CaseResult failure{.stored = {hostile, List{{hostile}}, Value{hostile}},
                           .verdict = Verdict::wa,
                           .actual = Value{hostile},
                           .diagnosis = hostile,
                           .message = hostile,
                           .output = hostile,
                           .board = {{{hostile}}, 0, {hostile}}};
  return {.file = hostile + "/" + hostile, .compiler_text = hostile, .cases = {failure, failure}};
}

TEST(Reports, KeepUsersTextAsText) {
  const auto run = hostile_run();
  const Comparison comparison{reported_problem.label(), {{.run = run}}};
  const auto& signature = reported_problem.signature;
  const auto html = report::html_page(comparison);
  const auto json = report::run_json(run, comparison.problem);
  const Words junit{report::run_junit(run, signature), report::comparison_junit({{comparison}})};
  for (const auto& text :
       {report::run_text(run, signature, {}), report::comparison_text(comparison, {}), html, json,
        junit[0], junit[1]}) {
    EXPECT_THAT(text, Not(testing::ContainsRegex("[\x01\x1b]")));
    EXPECT_EQ(first_non_utf8(text), std::nullopt);
  }
  EXPECT_THAT(html, Not(HasSubstr("<b ")));
  EXPECT_EQ(nlohmann::json::parse(json)["cases"][0]["name"], as_utf8(hostile));
  pugi::xml_document xml;
  ASSERT_TRUE(xml.load_string(junit[0].c_str()));
  EXPECT_EQ(xml.select_node("//testcase").node().attribute("name").value(), printable(hostile));
  EXPECT_EQ(xml.select_node("//testsuite").node().attribute("failures").as_int(), 2);
}

TEST(Reports, ShowOnlyOneFailureInFull) {
  const auto failure = [](const std::string& text) {
    return CaseResult{.stored = {text, List{{text}}, Value{text}}, .verdict = Verdict::re};
  };
  const RunResult run{.cases = {failure("longer"), failure("short")}};
  const auto& signature = reported_problem.signature;
  EXPECT_THAT(report::run_text(run, signature, {}),
              testing::AllOf(HasSubstr(R"(s = "short")"), Not(HasSubstr(R"(s = "longer")"))));
  EXPECT_THAT(report::run_text(run, signature, {}, run.cases.data()),
              testing::AllOf(HasSubstr("✗ short"), Not(HasSubstr("s = "))));
}

TEST(Reports, CountUnansweredCasesApart) {
  RunResult run{.cases = std::vector<CaseResult>(3, {.verdict = Verdict::ac})};
  run.cases[0].evidence.add(Gap::limits_only);
  const Comparison comparison{reported_problem.label(), {{.run = run}}};
  const auto& signature = reported_problem.signature;
  for (const auto& text :
       {report::run_text(run, signature, {}), report::comparison_text(comparison, {}),
        report::html_page(comparison), report::run_json(run, comparison.problem),
        report::comparison_json({{comparison}}), report::run_junit(run, signature),
        report::comparison_junit({{comparison}})})
    EXPECT_THAT(text, HasSubstr("1 input had no expected answer"));
}

TEST(Reports, LineUpHangulWithinTheWidth) {
  const report::Screen screen{.width = 24};
  EXPECT_EQ(screen.table({{{"풀이"}, {"AC"}}, {{"아주아주긴이름의풀이파일.cpp"}, {"TLE"}}}, "Lr"),
            "풀이                  AC\n아주아주긴이름의풀…  TLE\n");
}

TEST(Reports, NeverRoundAFailureUpToFullMarks) {
  RunResult run{.cases = std::vector<CaseResult>(5000, {.verdict = Verdict::ac})};
  run.cases[0].verdict = Verdict::wa;
  EXPECT_EQ(report::blind_score(run), "채점 결과\n정확성: 99.9\n합계: 99.9 / 100.0\n");
}

TEST(Reports, PrintTheSitesLinesWhenBlind) {
  const Case efficiency{.tags = {Case::efficiency_tag}};
  const auto run =
      report::blinded({.cases = {{.verdict = Verdict::ac, .time_ms = 0.014, .memory_mb = 10.24},
                                 {.verdict = Verdict::wa, .time_ms = 12, .memory_mb = 4.187},
                                 {.verdict = Verdict::re, .signal = "SEGV"},
                                 {.verdict = Verdict::re},
                                 {.stored = efficiency, .verdict = Verdict::tle},
                                 {efficiency, Verdict::ac, 1, 99.97}}});
  std::string text;
  for (const auto& result : run.cases) text += report::blind_line(result);
  EXPECT_EQ(text + report::blind_score(run),
            "정확성  테스트\n"
            "테스트 1 〉\t통과 (0.01ms, 10.2MB)\n"
            "테스트 2 〉\t실패 (12.00ms, 4.19MB)\n"
            "테스트 3 〉\t실패 (signal: segmentation fault (core dumped))\n"
            "테스트 4 〉\t실패 (런타임 에러)\n"
            "효율성  테스트\n"
            "테스트 1 〉\t실패 (시간 초과)\n"
            "테스트 2 〉\t통과 (1.00ms, 100MB)\n"
            "채점 결과\n정확성: 16.7\n효율성: 16.7\n합계: 33.3 / 100.0\n");
}

}  // namespace
}  // namespace judge::tests
