// Problems whose inputs are structures, stated in problem.json alone.
#include "tests/support/workspace.hpp"
#include "text/format.hpp"

namespace judge::tests {
namespace {

class Structures : public Workspace {
 protected:
  void state(const std::string& signature, const std::string& inputs) const {
    write("cases/problem.json",
          fmt::format(R"({{"signature": "{}", "inputs": {{{}}}}})", signature, inputs));
  }
};

TEST_F(Structures, ARecursionFailsOnALongChain) {
  state("int solution(int n, vector<vector<int>> edges)",
        R"("n": {"range": [2, 5000]}, "edges": {"tree": {"nodes": [1, "n"]}})");
  write("cases/reference.py", "def solution(n, edges):\n    return n\n");
  write("a.py", R"(def solution(n, edges):
    near = [[] for _ in range(n + 1)]
    for a, b in edges:
        near[a].append(b)
        near[b].append(a)
    def size(node, parent):
        return 1 + sum(size(other, node) for other in near[node] if other != parent)
    return size(1, 0)
)");
  const auto outcome = judge({"verify", "a.py"});
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.words(), testing::ContainsRegex("RE .*the recursion went too deep"));
}

TEST_F(Structures, AWordOfTheSolutionIsDrawn) {
  state("int solution(string s)",
        R"("s": {"lengths": [[1, 99]], "alphabet": "abcdefghijklmnopqrstuvwxyz"})");
  write("cases/reference.py", "def solution(s):\n    return s.count('p' + 'i' + 'n' + 'g')\n");
  write("a.py", "def solution(s):\n    return int('ping' in s)\n");
  const auto outcome = judge({"verify", "a.py"});
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.words(), HasSubstr(R"("pingping")"));
}

TEST_F(Structures, GeneratedCasesHaveOneOfAllZeros) {
  state("string solution(vector<int> a)", R"("a": {"lengths": [[1, 2000]], "range": [0, 1000]})");
  const std::string joins =
      "def solution(a):\n    text = ''.join(sorted(map(str, a), key=lambda x: x * 4)[::-1])\n";
  write("cases/reference.py", joins + "    return text.lstrip('0') or '0'\n");
  write("a.py", joins + "    return text\n");
  ASSERT_EQ(judge({"case", "gen", "--count", "20"}).exit, 0);
  EXPECT_EQ(report({"run", "a.py"})["verdict"], "WA");
}

TEST_F(Structures, AnInputWhoseAnswerBreaksItsNodeIsInvalid) {
  state("int solution(int a, int b)",
        R"("a": {"range": [0, 99]}, "b": {"range": [0, 99]}, "answer": {"range": [1, 99]})");
  write("cases/reference.py", "def solution(a, b):\n    return a - b\n");
  write("a.py", "def solution(a, b):\n    return max(abs(a - b), 1)\n");
  const auto outcome = judge({"verify", "a.py", "--budget", "1"});
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_THAT(outcome.words(), HasSubstr("no failure"));
  EXPECT_THAT(judge({"case", "add", "1", "2"}).words(),
              HasSubstr("answer is -1, but must be from 1 to 99"));
  write("cases/more.json",
        R"({"version": 1, "cases": [{"name": "x", "input": {"a": 1, "b": 1}, "expected": 0}]})");
  EXPECT_THAT(judge({"case", "check"}).words(), HasSubstr("answer is 0, but must be from 1 to 99"));
}

}  // namespace
}  // namespace judge::tests
