// References with real faults, and what each command says of what it could not check.
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Unchecked : public Workspace {
 protected:
  void state(const std::string& signature, const std::string& table, const std::string& members) {
    make_problem(signature, table);
    write("cases/problem.json", R"({"signature": ")" + signature + "\", " + members + "}");
  }
};

TEST_F(Unchecked, WithoutAReferenceEveryReportSaysThatNoAnswerWasChecked) {
  if (!can_judge("a.py")) GTEST_SKIP();
  state("int solution(vector<int> a)", "a\tresult\n[1,2]\t3\n",
        R"("inputs": {"a": {"lengths": [[1, 2000]], "range": [0, 9]}})");
  write("a.py", "def solution(a):\n    return sum(a[:100])\n");
  const Words compare{"compare", "a.py",   "--verify", "--budget", "1",
                      "--html",  "a.html", "--junit",  "a.xml"};
  const auto compared = judge(compare);
  EXPECT_EQ(compared.exit, 3);
  for (const auto& text : {compared.words(), read("a.html"), read("a.xml"), report(compare).dump()})
    EXPECT_THAT(text, HasSubstr("No answer was checked on"));

  write("cases/large.json",
        R"({"version": 1, "cases": [{"large": {"shape": "random", "size": 2000}}]})");
  EXPECT_EQ(report({"run", "a.py"})["verdict"], "INCOMPLETE");
  const auto blind = judge({"run", "a.py", "--blind"});
  EXPECT_EQ(blind.exit, 3);
  EXPECT_THAT(blind.out, HasSubstr("합계: 50.0 / 100.0"));
}

TEST_F(Unchecked, AReferenceThatOverflowsFailsNoRightFile) {
  if (!can_judge("a.py") || !can_judge("a.java")) GTEST_SKIP();
  state("int solution(int n)", "n\tresult\n2\t2\n",
        R"("inputs": {"n": {"range": [70000, 70003]}})");
  write("cases/examples.json", R"({"version": 1, "cases": []})");
  write("a.py", "def solution(n):\n    return n * n // 7\n");
  for (const auto& [file, text] : std::map<std::string, std::string>{
           {"cases/reference.cpp", "int solution(int n) { return n * n / 7; }"},
           {"cases/reference.java",
            "class Solution { public int solution(int n) { return n * n / 7; } }"}}) {
    write(file, text);
    const auto outcome = judge({"verify", "a.py"});
    EXPECT_EQ(outcome.exit, 3) << file;
    EXPECT_THAT(outcome.words(), HasSubstr("An integer overflows in " + file));
    EXPECT_EQ(judge({"case", "add", "70000"}).exit, 2);
    std::filesystem::remove(path(file));
  }
}

TEST_F(Unchecked, AReferenceThatDependsOnHashOrderIsNamed) {
  if (!can_judge("a.py")) GTEST_SKIP();
  use_own_cache();
  state("vector<string> solution(vector<string> words)", "words\tresult\n[\"a\"]\t[\"a\"]\n",
        R"("inputs": {"words": {"lengths": [[1, 9], [1, 3]], "alphabet": "abc"}})");
  write("cases/reference.py", "def solution(words):\n    return list(set(words))\n");
  write("a.py", "def solution(words):\n    return list(dict.fromkeys(words))\n");
  const auto outcome = judge({"verify", "a.py", "--budget", "3"});
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_THAT(outcome.words(), HasSubstr("cases/reference.py answers by luck"));
  EXPECT_THAT(judge({"case", "gen"}).err, HasSubstr("nothing was stored"));
}

TEST_F(Unchecked, AReferenceWithCp949TextIsRefusedButNotForAComment) {
  if (!can_judge("a.py")) GTEST_SKIP();
  make_problem("string solution(int n)", "n\tresult\n1\ta\n");
  write("cases/reference.py", "def solution(n):\n    return '\xbc\xf6'\n");
  EXPECT_THAT(judge({"case", "add", "2"}).words(),
              HasSubstr("cases/reference.py:2: this text is not UTF-8, but perhaps CP949"));
  write("cases/reference.py", "def solution(n):\n    return 'a'  # \xbc\xf6\n");
  EXPECT_EQ(judge({"case", "add", "2"}).exit, 0);
}

TEST_F(Unchecked, ASyntaxErrorIsNotPutDownToGuessedTypes) {
  if (!can_judge("a.py")) GTEST_SKIP();
  state("int solution(int a)", "a\tresult\n1\t1\n", R"("guessed_types": true)");
  write("a.py", "def solution(a)\n    return a\n");
  const auto found = report({"run", "a.py"});
  EXPECT_EQ(found["verdict"], "CE");
  EXPECT_THAT(found["message"], HasSubstr("SyntaxError"));
}

TEST_F(Unchecked, AListFromCWithRoomToSpareIsNotCalledVerified) {
  state("vector<int> solution(int n)", "n\tresult\n1\t[1]\n",
        R"("inputs": {"n": {"range": [1, 3]}})");
  write("cases/reference.cpp",
        "#include <vector>\nstd::vector<int> solution(int n) { return {n}; }");
  write("cases/rules.cpp",
        "namespace rules { void enumerate(const judge::Emit<int>& emit) { for (int n : {1, 2, 3}) "
        "emit(n); } }");
  const std::string text =
      "#include <stdlib.h>\nint* solution(int n) { int* a = calloc(ROOM, sizeof *a); *a = n; "
      "return a; }";
  write("a.c", replace_all(text, "ROOM", "9"));
  for (const auto& call : {Words{"verify", "a.c"}, Words{"try", "a.c", "2"}, Words{"run", "a.c"}}) {
    const auto outcome = judge(call);
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_THAT(outcome.words(), HasSubstr("The length of the answer was not checked"));
    EXPECT_THAT(outcome.out, Not(HasSubstr("verified")));
  }
  write("a.c", replace_all(text, "ROOM", "1"));
  EXPECT_THAT(judge({"verify", "a.c"}).out, HasSubstr("verified on all 3 inputs"));
}

}  // namespace
}  // namespace judge::tests
