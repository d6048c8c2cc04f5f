// Trying an input, and looking after stored cases.
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Upkeep : public Workspace {
 protected:
  void SetUp() override {
    make_problem("int solution(vector<int> a)", "a\tresult\n[1]\t1\n");
    write("cases/reference.cpp", counts_);
  }

  [[nodiscard]] std::string names() const {
    Words all;
    const auto listed = report({"case", "list"});
    for (const auto& stored : listed["cases"]) all.push_back(stored["name"]);
    return join(all, " ");
  }

  const std::string counts_ =
      "#include <vector>\nint solution(std::vector<int> a) { return a.size(); }";
};

TEST_F(Upkeep, TryShowsTheAnswerAndAllPrintsAndStoresNothing) {
  write("a.cpp",
        "#include <cstdio>\n#include <vector>\nint solution(std::vector<int> a) { for (int i = 0; "
        "i < 10; ++i) printf(\"p%d\\n\", i); return a[0]; }");
  const auto right = judge({"try", "a.cpp", "[2,7]"});
  EXPECT_EQ(right.exit, 0);
  EXPECT_THAT(right.words(), testing::ContainsRegex("answer = 2 .*p4 .*p9 AC"));
  EXPECT_EQ(judge({"try", "a.cpp", "[-5]"}).exit, 1);
  EXPECT_EQ(names(), "example-1");
  judge({"case", "add", "[9]", "--name", "nine"});
  EXPECT_THAT(judge({"run", "a.cpp", "--case", "nine"}).words(), HasSubstr("p3 │ p4 │ p5 │ p6"));
  EXPECT_THAT(judge({"run", "a.cpp"}).words(), HasSubstr("`run --case` or `try` shows it all"));

  shell("rm cases/reference.cpp");
  const auto alone = judge({"try", "a.cpp", "[-5]", "--json"});
  EXPECT_EQ(alone.exit, 0);
  const auto result = alone.json();
  EXPECT_EQ(Json({result["verdict"], result["expected"], result["actual"]}).dump(),
            "[null,null,-5]");
}

TEST_F(Upkeep, AValueMayComeFromAFileOrStandardInput) {
  ASSERT_EQ(shell("(echo [; seq -s, 100000; echo ]) > many; judge case add @many --name many").exit,
            0);
  EXPECT_THAT(read("cases/custom.json"), HasSubstr("100000]},\n      \"expected\": 100000"));
  EXPECT_THAT(shell("printf '\\xef\\xbb\\xbf[1,\\r\\n2]\\r\\n' | judge explain @-").out,
              HasSubstr("answer = 2"));
  write("bad", "[1,\n2,,]");
  EXPECT_THAT(judge({"explain", "@bad"}).err, HasSubstr("bad:2: "));
}

TEST_F(Upkeep, AddAmendsAStoredCaseAndSaysHowToRunAFileElsewhere) {
  judge({"case", "add", "[4]", "--tag", "a", "--note", "One."});
  EXPECT_THAT(judge({"case", "add", "[4]", "--tag", "b", "--note", "Two.", "--name", "x"}).words(),
              testing::ContainsRegex("given the tags and note.*judge case mv custom x"));
  const auto stored = report({"case", "list", "--case", "custom"})["cases"][0];
  EXPECT_EQ(Json({stored["tags"], stored["note"]}).dump(), R"([["a","b"],"One. Two."])");
  EXPECT_THAT(judge({"case", "add", "[5]", "--file", "cases/sub/more.json"}).out,
              HasSubstr("judge run --cases cases/sub/more.json"));
}

TEST_F(Upkeep, TheReferenceAnswersACaseWithoutExpected) {
  write("cases/typed.json", R"({"version": 1, "cases": [{"input": {"a": [7, 7]}}]})");
  write("a.cpp", replace_all(counts_, "a.size()", "1"));
  const auto typed = report({"run", "a.cpp"})["cases"][1];
  EXPECT_EQ(Json({typed["verdict"], typed["expected"]}).dump(), R"(["WA",2])");
  shell("rm cases/reference.cpp");
  EXPECT_THAT(judge({"run", "a.cpp"}).err,
              HasSubstr("typed.json:1: case \"typed#1\": \"expected\" is missing"));
}

TEST_F(Upkeep, RemovingAndRenamingAtOnceLosesNothingAndMovesNoName) {
  std::string cases;
  for (int n = 2; n <= 9; ++n)
    cases += "  {\"input\": {\"a\": [" + std::to_string(n) + "]}}" + (n < 9 ? "," : "") + " // " +
             std::to_string(n) + "\n";
  write("cases/t.json", "{\"version\": 1, \"cases\": [\n" + cases + "]}");
  const auto before = read("cases/t.json");
  EXPECT_EQ(judge({"case", "rm", "t#1", "none"}).exit, 2);
  EXPECT_EQ(judge({"case", "mv", "t#1", "example-1"}).exit, 2);
  EXPECT_EQ(read("cases/t.json"), before);
  shell(
      "for n in 1 1 3 3 8; do judge case rm t#$n & done; judge case mv t#5 다섯 & judge case rm "
      "example-1 & wait");
  EXPECT_EQ(names(), "t#2 t#4 다섯 t#6 t#7");
  EXPECT_THAT(read("cases/t.json"),
              testing::ContainsRegex(
                  "// 2\n.*// 4\n.*\"다섯\", \"input\": \\{\"a\": \\[6\\]\\}\\}, // 6\n.*// 9\n"));
}

TEST_F(Upkeep, CopyCanLeaveTheSpoilersOut) {
  ASSERT_EQ(judge({"copy", "archery", "--no-spoilers"}).exit, 0);
  EXPECT_EQ(shell("find archery/solution -type f").words(), "archery/solution/solution.cpp");
  EXPECT_THAT(read("archery/solution/solution.cpp"),
              HasSubstr("vector<int> answer;\n    return answer;"));
}

}  // namespace
}  // namespace judge::tests
