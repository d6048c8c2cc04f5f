// What is said in Korean of bad inputs, files and pages.
#include <gmock/gmock.h>

#include "import/import.hpp"
#include "store/case_file.hpp"
#include "syntax/signature.hpp"
#include "tests/unit/inputs/stated.hpp"
#include "text/error.hpp"

namespace judge::tests {
namespace {

std::string korean_objection(const std::string& parameters, const std::string& inputs,
                             const std::string& input) {
  const auto problem = stated(parameters, inputs);
  EXPECT_FALSE(is_valid(problem.signature, problem.constraints, arguments(input)));
  return violation(problem.signature, problem.constraints, arguments(input)).value_or("").korean();
}

template <class Action>
std::string korean_error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.message().korean();
  }
  return "";
}

TEST(InKorean, ACauseNamesTheValueAtFault) {
  EXPECT_EQ(
      korean_objection("vector<vector<int>> a", R"("a": {"range": [1, 9]})", "[[[1], [2, 10]]]"),
      "a[1][1] 값이 10입니다. 허용되는 값은 1부터 9까지입니다");
  EXPECT_EQ(korean_objection("vector<string> log",
                             R"("log": {"format": "{at}!", "fields": {"at": {"time": "HH:MM"}}})",
                             R"([["09:00!", "09:65!"]])"),
            R"(log[1].at 값이 "09:65"입니다. HH:MM 형식의 올바른 날짜나 시각이어야 합니다)");
  EXPECT_EQ(korean_objection("int k, int n", R"("k": {"relations": ["k * k <= n"]})", "[3, 8]"),
            "k 값이 k * k <= n 조건에 맞지 않습니다: k = 3, n = 8");
  EXPECT_EQ(korean_objection("vector<vector<int>> e", R"("e": {"graph": {"nodes": [1, 3]}})",
                             "[[[1, 2], [2, 1]]]"),
            "e의 [2, 1] 간선이 앞의 간선과 중복됩니다");
}

TEST(InKorean, NodesDescribeThemselves) {
  const auto problem = stated("vector<vector<int>> e, string s", R"(
      "e": {"tree": {"nodes": [1, 9], "root": 1}}, "s": {"pieces": {"range": [0, 9]}, "count": 3})");
  Words said;
  for (const auto& statement : problem.constraints.statements)
    said.push_back(statement.text.korean());
  EXPECT_THAT(said, testing::ElementsAre("e: 정점 번호가 1부터 9까지인 트리, 간선 목록, 루트는 1",
                                         "s의 조각 수 == 3", "0 <= s의 조각 <= 9"));
}

TEST(InKorean, ABadFileGivesItsPlaceAndCause) {
  const auto error_in = [](const std::string& cases) {
    return korean_error_of([&] {
      parse_cases("{\"version\": 1, \"cases\": [\n" + cases + "]}", "a.json",
                  parse_signature("int solution(int n)"));
    });
  };
  EXPECT_EQ(error_in("{},"), "a.json:2: 마지막 항목 뒤에 쉼표가 있습니다. 쉼표를 지우세요");
  EXPECT_THAT(error_in("{} {}"), testing::HasSubstr("값 사이에 쉼표가 있는지"));
  EXPECT_EQ(
      error_in(R"({"name": "a})"),
      R"(a.json:2: 문자열의 닫는 따옴표가 없습니다. 문자열 안의 줄바꿈은 \n, 탭은 \t 형태로 쓰세요)");
  EXPECT_EQ(error_in(R"({"name": 7})"),
            R"(a.json:2: 1번째 케이스: "name" 값이 7입니다. 쓸 수 있는 값: 문자열)");
  EXPECT_EQ(korean_error_of([] { stated("int n", R"("n": {"range": [1, "m"]})"); }),
            R"(problem.json:1: n: "range"의 "m": `m` 매개변수가 없습니다)");
}

TEST(InKorean, AnImportWritesItsDoubtsInTheUsersLanguage) {
  const auto problem = import_page("입출력 예\nn\tresult\n3\t4\n", "page").problem;
  ASSERT_THAT(problem.unread, testing::Not(testing::IsEmpty()));
  EXPECT_EQ(problem.unread.front(), "The page has no section of constraints.");
  speak_korean(true);
  const auto text = problem_text(problem);
  speak_korean(false);
  EXPECT_THAT(text, testing::HasSubstr(R"("페이지에 제한사항 항목이 없습니다.")"));
  EXPECT_THAT(problem_text(problem),
              testing::HasSubstr(R"("The page has no section of constraints.")"));
}

}  // namespace
}  // namespace judge::tests
