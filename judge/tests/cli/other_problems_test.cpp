// Invented problems, from a pasted table to a verdict.
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class OtherProblem : public Workspace {
 protected:
  [[nodiscard]] Json first_case(const std::string& text) const {
    write("solution/solution.cpp",
          "#include <cmath>\n#include <string>\n#include <vector>\nusing namespace std;\n" + text);
    return report({"run"})["cases"][0];
  }
};

TEST_F(OtherProblem, GoesFromATabbedTableToAShrunkCounterexample) {
  write("slow.cpp",
        "#include <vector>\nlong long solution(std::vector<int> a) { long long best = a[0]; for "
        "(unsigned i = 0; i < a.size(); ++i) { long long sum = 0;"
        "for (unsigned j = i; j < a.size(); ++j) best = std::max(best, sum += a[j]); } return "
        "best; }");
  write(
      "mine.cpp",
      "#include <vector>\nlong long solution(std::vector<int> a) { long long best = a[0], run = 0;"
      "for (int x : a) best = std::max(best, run = std::max<long long>(x, x < -20 ? x : run + x)); "
      "return best; }");
  ASSERT_EQ(
      shell(
          R"(printf 'gains\tresult\n[2, -1, 3]\t4\n' | judge new streak --signature 'long long solution(const vector<int>& gains)' --examples - --reference slow.cpp)")
          .exit,
      0);
  EXPECT_EQ(shell("cd streak/solution; judge run").exit, 1);
  EXPECT_EQ(judge({"run", "mine.cpp", "--problem", "streak"}).exit, 0);
  const Words verify{"verify", "mine.cpp", "--problem", "streak"};
  EXPECT_THAT(judge(verify).err,
              HasSubstr(R"(state these under "inputs": "lengths" of gains, "range" of gains)"));

  write("streak/cases/problem.json",
        replace_all(read("streak/cases/problem.json"), R"([null], "range": null)",
                    R"([[1, 1000]], "range": [-1000, 1000])"));
  const auto found = report(verify)["counterexample"];
  EXPECT_EQ(found["input"]["gains"].dump(), "[22,-21,22]");
  EXPECT_EQ(found["smallest"], false);

  const auto sampled = judge({"verify", "slow.cpp", "--problem", "streak", "--budget", "0.5"});
  EXPECT_EQ(sampled.exit, 3);
  EXPECT_THAT(sampled.words(),
              testing::AllOf(HasSubstr("proves nothing"), Not(HasSubstr("verified"))));
  EXPECT_EQ(report({"case", "gen", "--count", "9", "--problem", "streak"})["cases"].size(), 9U);
  EXPECT_EQ(judge({"case", "check", "--problem", "streak"}).exit, 0);
}

TEST_F(OtherProblem, StringsFromAMarkdownTableAreExactBytes) {
  make_problem("string solution(string word, bool loud)",
               "| word | loud | return |\n|---|---|---|\n| 한 | false | \"한\" |\n");
  EXPECT_EQ(first_case("string solution(string w, bool) { return w; }")["verdict"], "AC");
  EXPECT_THAT(first_case(R"(string solution(string w, bool) { return w + "\r"; })")["message"],
              HasSubstr(R"(yours is "한\r")"));
  EXPECT_EQ(first_case("string solution(string w, bool) { return w.substr(0, 1); }")["verdict"],
            "WA");
  EXPECT_THAT(judge({"case", "gen"}).err, HasSubstr("needs a reference"));
  EXPECT_THAT(judge({"case", "add", "a", "true"}).err, HasSubstr("--expected"));
  EXPECT_EQ(judge({"case", "add", "a", "true", "--expected", "\"A\""}).exit, 0);
}

TEST_F(OtherProblem, AReferenceWhoseAnswerIsNotUtf8IsBlamed) {
  make_problem("string solution(string word)", "word\tresult\na\ta\n");
  write("cases/reference.cpp",
        "#include <string>\nstd::string solution(std::string w) { return w.substr(0, 1); }");
  EXPECT_THAT(judge({"case", "add", "한"}).err,
              testing::ContainsRegex("cases/reference.cpp fails on .* is not UTF-8"));
}

TEST_F(OtherProblem, DoublesFromAReadmeHaveATolerance) {
  make_problem("double solution(vector<vector<double>> parts)",
               "# 합\n<h5>입출력 "
               "예</h5>\n<table><tr><th>parts</th><th>answer</th></tr><tr><td><code>[[0.1], "
               "[0.2]]</code></td><td>0.3</td></tr></table>");
  EXPECT_EQ(
      first_case(
          "double solution(vector<vector<double>> p) { return p[0][0] + p[1][0]; }")["verdict"],
      "AC");
  EXPECT_THAT(
      first_case("double solution(vector<vector<double>> p) { return sqrt(-p[0][0]); }")["message"],
      HasSubstr("is NaN"));
}

TEST_F(OtherProblem, IntegersAreExact) {
  make_problem("long long solution(int n)", "n\tresult\n1\t9007199254740993\n");
  EXPECT_EQ(first_case("long long solution(int n) { return (1LL << 53) + n; }")["verdict"], "AC");
  EXPECT_EQ(first_case("long long solution(int) { return 1LL << 53; }")["verdict"], "WA");
}

TEST_F(OtherProblem, RulesTakeOverCheckingValidatingAndGenerating) {
  make_problem("vector<int> solution(int n)", "n\tresult\n2\t[1,2]\n");
  const std::string swapped = "vector<int> solution(int n) { return {n, n < 40}; }";
  EXPECT_THAT(first_case(swapped)["message"], HasSubstr("index [0]"));
  write("cases/reference.cpp",
        "#include <vector>\nstd::vector<int> solution(int n) { return {1, n}; }");
  const std::string rules = R"(#include <algorithm>
    namespace rules {
    std::string validate(int n) { return n % 2 == 0 ? "" : "n must be even"; }
    std::tuple<int> generate(judge::Random& random, int size) { return 2 * random.between(1, size); }
    judge::Finding check(int, std::vector<int> expected, std::vector<int> actual) {
      if (std::ranges::is_permutation(expected, actual)) return {};
      return {"members", "Other members."};
    } })";
  write("cases/rules.cpp", rules);
  EXPECT_EQ(first_case(swapped)["verdict"], "AC");
  EXPECT_THAT(judge({"case", "add", "3"}).err, HasSubstr("n must be even"));
  const auto found = report({"verify"})["counterexample"];
  EXPECT_EQ(found["diagnosis"], "members");
  EXPECT_EQ(found["input"]["n"].get<int>() % 2, 0);

  write("cases/rules.cpp", replace_all(rules, "validate(int n)", "validate(int n, int extra)"));
  EXPECT_THAT(judge({"run"}).err, HasSubstr("rules.cpp does not compile"));
  write("cases/rules.cpp", replace_all(rules, "return {};", "throw 1;"));
  EXPECT_THAT(judge({"run"}).err, HasSubstr("`check` failed"));
}

TEST_F(OtherProblem, NewLeavesNothingHalfMadeAndOverwritesNothing) {
  write("table.txt", "n\tresult\n1\tmany\n");
  const Words make{"new", "made", "--signature", "int solution(int n)", "--examples", "table.txt"};
  EXPECT_THAT(judge(make).err, HasSubstr("table.txt: row 1, column 2"));
  EXPECT_FALSE(std::filesystem::exists(path("made")));
  write("table.txt", "n\tresult\n1\t1\n");
  write("made/solution/solution.cpp", "mine");
  EXPECT_EQ(judge(make).exit, 2);
  EXPECT_EQ(read("made/solution/solution.cpp"), "mine");
}

TEST_F(OtherProblem, ABadProblemFileNamesTheLineAndTheKey) {
  make_problem("int solution(int n)", "n\tresult\n1\t1\n");
  const auto good = read("cases/problem.json");
  const std::vector<Words> edits{
      {"\"version\": 1", "\"version\": 2", ":2: version 2 needs a newer judge"},
      {"time_limit_seconds", "time_limit", ":5: unknown key"},
      {"2048", "\"1 GB\"", ":6: \"memory_limit_mb\" is"},
      {"null", "[9, 1]", ":8: n: \"range\" is [9,1]"},
      {"(int n)", "(char n)", ":4: the signature: the type `char`"}};
  for (const auto& edit : edits) {
    write("cases/problem.json", replace_all(good, edit[0], edit[1]));
    EXPECT_THAT(judge({"run"}).err, HasSubstr("cases/problem.json" + edit[2]));
  }
}

}  // namespace
}  // namespace judge::tests
