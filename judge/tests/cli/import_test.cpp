#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Import : public Workspace {
 protected:
  /// The fuzzer's seeds begin with a letter that chooses the parser.
  static std::string page(const std::string& name) {
    return text_of("judge/tests/data/corpus/" + name).substr(1);
  }
};

TEST_F(Import, AFolderLeadsToACounterexampleWithoutTyping) {
  write("hub/README.md", page("page_readme"));
  write("hub/연속 수익.py",
        "def solution(a, k):\n    return max(0, *(sum(a[i:i + k]) for i in range(len(a) - k + "
        "1)))\n");
  write("hub/notes.py", "print(1)\n");
  write("slow.py",
        "def solution(a, k):\n    return max(sum(a[i:i + k]) for i in range(len(a) - k + 1))\n");
  const auto made = report({"new", "made", "--from", "hub", "--reference", "slow.py"});
  EXPECT_EQ(made["title"], "연속 수익");
  EXPECT_EQ(made["signature"], "int solution(vector<int> gains, int k)");
  EXPECT_EQ(made["examples"], 2);
  EXPECT_EQ(made["inputs"], Json::parse(read("made/cases/problem.json"))["inputs"]);
  EXPECT_EQ(made["unread"], Json::array());
  EXPECT_EQ(made["solutions"], Json::array({"made/solution/연속 수익.py"}));
  EXPECT_EQ(made["starter"], nullptr);
  EXPECT_THAT(judge({"verify", "made/solution/연속 수익.py", "--problem", "made"}).words(),
              HasSubstr("gains = [-1], k = 1"));
}

TEST_F(Import, APastedPageShowsWhatWasNotUnderstood) {
  write("page.txt", replace_all(page("page_pasted"), "입출력 예\n",
                                "답이 있는 \u202E입력만 주어집니다.\n입출력 예\n"));
  const auto made = shell(
      "judge new made --from - --signature 'public long solution(int[] a, int k)' < page.txt");
  EXPECT_THAT(made.words(), HasSubstr("1 <= k <= 100000 k <= len(a) Not understood: - 답이 있는"));
  EXPECT_THAT(made.out, Not(HasSubstr("\u202E")));
  EXPECT_THAT(read("made/solution/solution.java"),
              HasSubstr("public long solution(int[] a, int k)"));
}

TEST_F(Import, AGuessedAnswerMayHaveEitherWidth) {
  write("page.txt", "제한사항\n1 ≤ n ≤ 99\n입출력 예\nn\tresult\n1\t[2]\n");
  ASSERT_EQ(judge({"new", ".", "--from", "page.txt", "--signature", "def solution(n):"}).exit, 0);
  write("narrow.cpp", "#include <vector>\nstd::vector<int> solution(int n) { return {2 * n}; }");
  write("narrow.swift", "func solution(_ n: Int) -> [Int] { [2 * n] }");
  for (const auto* file : {"narrow.cpp", "narrow.swift"})
    EXPECT_TRUE(!can_judge(file) || judge({"run", file}).exit == 0) << file;
  write("other.cpp",
        "#include <vector>\nstd::vector<double> solution(int n) { return {2.0 * n}; }");
  EXPECT_THAT(judge({"run", "other.cpp"}).err, HasSubstr("whose types were guessed"));
  write("solution/solution.py", "def solution(n):\n    return [2 ** n]\n");
  EXPECT_EQ(judge({"case", "add", "40", "--expected", "[1099511627776]"}).exit, 0);
  EXPECT_EQ(judge({"run"}).exit, 0);
}

TEST_F(Import, ARefusalLeavesNoFolder) {
  write("notes.txt", "Buy milk.\n");
  for (const auto* more : {"--from notes.txt", "--from missing", "--from /dev/zero",
                           "--signature 'def solution(n):'", ""}) {
    EXPECT_EQ(shell(std::string("judge new made ") + more).exit, 2) << more;
    EXPECT_FALSE(exists(path("made"))) << more;
  }
}

}  // namespace
}  // namespace judge::tests
