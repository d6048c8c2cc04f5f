#include <gmock/gmock.h>

#include "os/files.hpp"
#include "tests/support/refusal.hpp"
#include "tests/unit/import/pages.hpp"

namespace judge::tests {
namespace {

/// The fuzzer's seeds begin with a letter that chooses the parser.
std::string corpus_page(const char* name) {
  return os::read_file(Path(SOURCE_ROOT "/judge/tests/data/corpus") / name, 1).substr(1);
}

std::string signature_in(const std::string& page, const char* declaration = nullptr,
                         bool is_binding = true) {
  const auto hint = declaration == nullptr
                        ? Hint{}
                        : Hint{parse_declaration(declaration).declaration, is_binding};
  return spell(import_page(page, "page", hint).problem.signature);
}

TEST(Pages, AreReadAlikeFromEverySource) {
  for (const auto* name : {"page_readme", "page_saved", "page_pasted", "page_markdown"}) {
    const auto page = corpus_page(name);
    const auto [problem, examples, language] = import_page(page, name);
    EXPECT_EQ(problem.title, "연속 수익") << name;
    EXPECT_EQ(reading_of(page),
              "{gains: {lengths: [[1, 100000]], range: [-1000, 1000]}, k: {range: [1, 100000], "
              "relations: [k <= len(gains)]}}")
        << name;
    ASSERT_EQ(examples.size(), 2U) << name;
    EXPECT_EQ(examples[1].input.text() + examples[1].expected.text(), "[[-5,-2],1]-2") << name;
  }
}

TEST(Pages, GiveTheSignatureInTheirEditor) {
  const auto imported = import_page(corpus_page("page_saved"), "page");
  EXPECT_EQ(spell(imported.problem.signature), "long long solution(vector<int> gains, int k)");
  EXPECT_FALSE(imported.problem.signature.is_guessed);
  EXPECT_EQ(imported.language, &language_of("a.java"));
  const auto window = corpus_page("page_pasted") +
                      "solution.js\n1\n2\nfunction solution(gains, k) {\n}\n실행 결과\n";
  EXPECT_EQ(import_page(window, "page").language, &language_of("a.js"));
}

TEST(Pages, SuggestTypesByTheirExamplesAndRanges) {
  EXPECT_EQ(
      signature_in(
          pasted("a|b|c|d|e|return\n[]|007|1|[[True]]|abc|2\n[3000000000]|5|1.5|[]|d|2.5", "")),
      "double solution(vector<long long> a, string b, double c, vector<vector<bool>> d, string e)");
  const auto page = pasted("n|result\n5|1", "1 ≤ n ≤ 10^12");
  EXPECT_EQ(signature_in(page), "long long solution(long long n)");
  EXPECT_TRUE(import_page(page, "page").problem.signature.is_guessed);
}

TEST(Pages, KeepTheirOwnNamesUnlessTheUserGivesOthers) {
  const auto page = pasted("n|result\n5000000000|1", "1 ≤ n ≤ 10^12");
  EXPECT_EQ(signature_in(page, "def solution(x):"), "long long solution(long long x)");
  EXPECT_EQ(signature_in(page, "func solution(_ x: Int) -> Int {", false),
            "long long solution(long long n)");
}

TEST(Pages, TakeNoWiderTypeFromASolutionThanTheyNeed) {
  const auto page = pasted("n|result\n5|1", "1 ≤ n ≤ 8,000,000");
  for (const auto* line : {"public int solution(long num)", "public int solution(double num)"})
    EXPECT_EQ(signature_in(page, line, false), "int solution(int n)") << line;
  EXPECT_EQ(signature_in(page, "public int solution(long n)"), "int solution(long long n)");
  EXPECT_EQ(signature_in(pasted("n|result\n5|1", "n은 자연수입니다."), "int solution(long long n)",
                         false),
            "int solution(long long n)");
  const Hint swift{parse_declaration("func solution(_ n: Int) -> Int {").declaration};
  EXPECT_TRUE(import_page(page, "page", swift).problem.signature.is_guessed);
}

TEST(Pages, MayHaveTheirExamplesAsLines) {
  const auto imported = import_page(
      "<h3>입력 형식</h3><ul><li>logs는 배열이다.</li></ul><h3>입출력 예제</h3>"
      "<p>입력: [<br>\"a b\",<br>\"c\"<br>]<br>출력: 2</p><p>설명: 둘이다.</p>",
      "page");
  EXPECT_EQ(spell(imported.problem.signature), "int solution(vector<string> logs)");
  EXPECT_EQ(imported.examples.at(0).input.text(), R"([["a b","c"]])");
}

/// The signature, and each example with its answer.
std::string imported_from(const std::string& page) {
  const auto imported = import_page(page, "page");
  auto text = spell(imported.problem.signature);
  for (const auto& example : imported.examples)
    text += ' ' + example.input.text() + example.expected.text();
  return text;
}

TEST(Pages, MayHaveAnUprightTableForEachExample) {
  constexpr auto read = "int solution(int n, vector<int> rows) [2,[1,3]]4 [1,[7]]7";
  const auto table = [](const char* n, const char* rows, const char* answer) {
    return fmt::format(
        "<table><tr><th>변수명</th><th>값</th></tr><tr><td>n</td><td>{}</td></tr><tr><td>rows</td>"
        "<td>{}</td></tr><tr><td>answer</td><td>{}</td></tr></table>",
        n, rows, answer);
  };
  EXPECT_EQ(imported_from("<h3>입력 형식</h3><p>1 ≤ n ≤ 9</p><h3>예제 입출력</h3>" +
                          table("2", "[1, 3]", "4") + table("1", "[7]", "7")),
            read);
  for (const std::string between : {"", "둘째 예제\n"}) {
    EXPECT_EQ(imported_from(pasted("매개변수|값\nn|2\nrows|[1, 3]\n출력|4\n" + between +
                                       "매개변수|값\nn|1\nrows|[7]\n출력|7",
                                   "1 ≤ n ≤ 9")),
              read);
  }
}

TEST(Pages, MayHaveTheirRowsBelowAnEmptyTable) {
  constexpr auto read = "int solution(vector<int> a) [[1,2]]3 [[4]]4";
  EXPECT_EQ(imported_from("<h5>입출력 예</h5><table><tr><th>a</th><th>result</th></tr></table>\n"
                          "<p>| [1, 2] | 3 |<br>\n| [4] | 4 |</p>"),
            read);
  EXPECT_EQ(imported_from("<h5>입출력 예</h5>\n<p>| a |result |  </p>\n\n<p>| --- | --- |<br>\n"
                          "| [1, 2] | 3 |<br>\n| [4] | 4 |</p>"),
            read);
  EXPECT_EQ(imported_from("입출력 예\na\tresult\n| [1, 2] | 3 |\n| [4] | 4 |\n"), read);
}

TEST(Pages, MayHaveTheirExamplesInSentences) {
  EXPECT_EQ(imported_from("제한 조건\ns의 길이는 4 이하입니다.\n입출력 예\n"
                          "가령 s가 \"+7\"이면 7을 반환하고, \"-20\"이라면 -20을 반환합니다.\n"),
            R"(int solution(string s) ["+7"]7 ["-20"]-20)");
  EXPECT_EQ(
      imported_from(
          "제한사항\nkey는 소문자입니다.\n입출력 예 #1\nkey : cat\ndocs :\n```\n"
          R"(["<html a=\"b\">\n</html>", "c"])"
          "\n```\nhttps://a.example 의 점수는 3이다.\n그러니 첫 문서의 번호인 0을 리턴 하면 된다.\n"
          "입출력 예 #2\nkey : dog\ndocs : [\"d\"]\n이번에는 -1을 리턴 한다.\n"),
      R"(int solution(string key, vector<string> docs) ["cat",["<html a=\"b\">\n</html>","c"]]0 )"
      R"(["dog",["d"]]-1)");
}

TEST(Pages, TellOfEfficiencyTests) {
  const auto has_them = [](const std::string& top, const char* story) {
    return import_page(top + pasted("n|result\n5|1", "1 ≤ n ≤ 9", story), "page")
        .problem.efficiency.has_value();
  };
  EXPECT_TRUE(has_them("", "[정확성과 효율성 테스트에 점수가 따로 있습니다.]"));
  EXPECT_TRUE(
      has_them("### 채점결과\n정확성: 60.0<br/>효율성: 40.0<br/>합계: 100.0 / 100.0\n", ""));
  EXPECT_FALSE(
      has_them("### 채점결과\n정확성: 100.0<br/>효율성: 0.0<br/>합계: 100.0 / 100.0\n", ""));
  EXPECT_FALSE(has_them("", "공장의 효율성을 높이려고 합니다."));
}

TEST(Pages, OfAnotherKindAreRefused) {
  std::string nested;
  for (int i = 0; i < 3000; ++i) nested += "<div>";
  const std::vector<std::pair<std::string, const char*>> pages{
      {"문제 설명\n수를 입력받아 찍으세요.\n입출력 예\n입력 #1\n3\n출력 #1\n3\n",
       "standard input or prints its answer, and this kind of problem is not supported"},
      {"문제 설명\n이름을 조회하는 SQL문을 작성하세요.\nID\tNAME\n1\tx\n",
       "SQL, and this kind of problem is not supported"},
      {pasted("n|result\n5|1", "1 ≤ n ≤ 9",
              "정수 n과 ask 함수가 주어집니다. ask를 호출해 수를 맞히세요."),
       "interactive: `solution` gets a function to call, and this kind of problem is not "
       "supported"},
      {"# Notes\nBuy milk.\n", "no problem's page"},
      {"", "no problem's page"},
      {"\xFF\xFE", "UTF-8"},
      {pasted("n|result\n10^9|1", ""), "row 1, column 1 (n)"},
      {pasted("n|result\n1|1", std::string(70'000, 'x')), "32 KB"},
      {nested + "</p>", "unclosed"}};
  for (const auto& page : pages) {
    EXPECT_THAT(refusal_of([&] { import_page(page.first, "page"); }),
                testing::AllOf(testing::StartsWith("page:"), testing::HasSubstr(page.second)));
  }
}

/// What the language of `file` finds in `text`, with ? for a type that is not stated.
std::string declared_in(const char* file, const char* text) {
  const auto declared = language_of(file).source.find_declaration(text);
  if (!declared) return "none";
  const auto spelled = [](const std::optional<Type>& type) { return type ? spell(*type) : "?"; };
  auto line = spelled(declared->result);
  for (std::size_t i = 0; i < declared->names.size(); ++i)
    line += ", " + spelled(declared->types[i]) + " " + declared->names[i];
  return line;
}

TEST(Declarations, AreFoundInWholeFiles) {
  EXPECT_EQ(declared_in("a.cpp",
                        "typedef long long ll;\nusing vl = std::vector<ll>;\n#define S string // "
                        "text\n// int solution(int x)\n"
                        "int f() { return 1; }\nll solution(const vl& a, vector<vector<S>> b) { "
                        "return solution(a, b); }"),
            "long long, vector<long long> a, vector<vector<string>> b");
  EXPECT_EQ(
      declared_in("a.java",
                  "class Solution { int solution(int x) { return solution(x); }\n"
                  "public static List<Integer> solution(final long n, String []w, int g[][]) {} }"),
      "?, long long n, vector<string> w, vector<vector<int>> g");
  EXPECT_EQ(declared_in("a.swift", "func solution(_ n:Int64, grid: [[Bool]]) -> [String] {"),
            "vector<string>, long long n, vector<vector<bool>> grid");
  EXPECT_EQ(declared_in("a.py",
                        "# def solution(x):\ndef solution(n: int, d: dict[str, int] = {}) -> int:"),
            "?, ? n, ? d");
  EXPECT_EQ(declared_in("a.py", "solution = lambda a, b: a + b"), "?, ? a, ? b");
  EXPECT_EQ(declared_in("a.js", "const solution = (a, b) => a + b;"), "?, ? a, ? b");
  EXPECT_EQ(declared_in("a.js", "const solution = n => n;"), "?, ? n");
  EXPECT_EQ(declared_in("a.js", "console.log(solution(1));"), "none");
}

TEST(Declarations, TellTheirLanguage) {
  const Signature signature{{Scalar::int64, 1}, {{"n", {}}, {"words", {Scalar::string, 1}}}};
  for (const auto& language : languages()) {
    for (const auto& text :
         {language.source.declare(signature), language.source.starter(signature).english()}) {
      const auto found = parse_declaration(text);
      EXPECT_EQ(found.language, &language) << text;
      EXPECT_EQ(found.declaration.names, parameter_names(signature)) << text;
    }
  }
  EXPECT_THAT(refusal_of([] { parse_declaration("int solution(map<int, int> m)"); }),
              testing::HasSubstr("`map<int, int>` is not supported"));
}

}  // namespace
}  // namespace judge::tests
