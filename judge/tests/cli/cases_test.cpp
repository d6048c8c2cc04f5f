// Stored cases: bad ones, and the commands that add, generate and check them.
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Cases : public Workspace {
 protected:
  void SetUp() override {
    shell("mkdir cases; cd cases; cp " + shell_word((source_root / "cases").string()) +
          "/{problem.json,examples.json,*pp} .");
    write("solution/solution.cpp", text_of("solution/solution.cpp"));
  }

  static std::string file_with(const std::string& cases) {
    return R"({"version": 1, "cases": [)" + cases + "]}";
  }

  /// With the checkout's reference and rules, whose builds and answers all tests share.
  [[nodiscard]] static Words on_own_cases(Words arguments) {
    arguments.insert(arguments.end(), {"--problem", source_root, "--cases", "cases"});
    return arguments;
  }

  const std::string draw_ = "[1,1,1,0,0,0,0,0,0,0,0]";
};

TEST_F(Cases, TheShippedOnesAreFewSoundAndCoverEveryClass) {
  // By name, since a user's own cases may be beside them.
  for (const auto* name : {"cases/edge.json", "cases/tie_break.json", "cases/hidden.json"})
    write(name, text_of(name));
  const auto check = report(on_own_cases({"case", "check"}));
  EXPECT_LE(check["total"], 120);
  EXPECT_EQ(check["faults"], Json::array());
  EXPECT_EQ(check["empty_classes"], Json::array());
  const auto cases = report({"case", "list"})["cases"];
  EXPECT_GT(cases.size(), 50U);
  for (const auto& stored : cases) EXPECT_NE(stored["note"], "") << stored["name"];
}

TEST_F(Cases, ABadFileNeverYieldsAVerdict) {
  const std::string good =
      R"({"name": "x", "input": {"n": 3, "info": )" + draw_ + R"(}, "expected": [-1]})";
  const std::map<std::string, std::string> causes{
      {replace_all(good, "0,0]", "0]"), R"(bad.json:1: case "x": info has length 10)"},
      {replace_all(good, ": 3", ": 4"), R"(case "x": info sums to 3)"},
      {replace_all(good, "[-1]", "[2,0,0,1,0,0,0,0,0,0,0]"), "the reference answers [-1]"},
      {good + "," + good, R"(the name "x" is also used)"},
      {"", "has no cases"},
      {std::string(33 << 20, ' '), "limit of 32 MB"}};
  for (const auto& [cases, cause] : causes) {
    write("bad.json", file_with(cases));
    for (auto command : {Words{"run"}, Words{"compare", "solution"}, Words{"case", "check"}}) {
      command.insert(command.end(), {"--cases", "bad.json", "--problem", source_root});
      const auto outcome = judge(command);
      EXPECT_EQ(outcome.exit, 2) << cause;
      EXPECT_THAT(outcome.words(), HasSubstr(cause));
    }
  }
  EXPECT_EQ(judge(on_own_cases({"run", "--tag", "none"})).exit, 2);
  EXPECT_THAT(judge(on_own_cases({"run", "--case", "none", "--json"})).json()["error"],
              HasSubstr("no case is named"));
}

TEST_F(Cases, AddTakesBracketsAsTheyAreTyped) {
  shell("rm -r cases solution");
  make_problem("vector<vector<int>> solution(vector<vector<int>> a)", "a\tresult\n[[1]]\t[[1]]\n");
  const auto added = report({"case", "add", "[[22]]", "--expected", "[[11]]", "--tag=[a,b]"});
  EXPECT_EQ(added["cases"][0]["input"]["a"].dump(), "[[22]]") << added;
  EXPECT_EQ(added["cases"][0]["expected"].dump(), "[[11]]");
  EXPECT_EQ(added["cases"][0]["tags"].dump(), R"(["[a,b]"])");
  EXPECT_THAT(judge({"case", "list", "[1]"}).err, HasSubstr(": [1]"));
}

TEST_F(Cases, AddValidatesAnswersAndStoresOnce) {
  EXPECT_THAT(judge({"case", "add", "4", draw_}).err, HasSubstr("info sums to 3"));
  const auto refused = judge({"case", "add", "3", draw_, "--expected", "[2,0,0,1,0,0,0,0,0,0,0]"});
  EXPECT_EQ(refused.exit, 2);
  EXPECT_THAT(refused.words(), HasSubstr("a draw goes to Apeach"));
  EXPECT_FALSE(std::filesystem::exists(path("cases/custom.json")));

  EXPECT_EQ(judge({"case", "add", "--tag", "a", "3", draw_, "--name", "무승부", "--tag", "[b,c]",
                   "--note", "why"})
                .exit,
            0);
  EXPECT_THAT(judge({"case", "add", "3", draw_}).words(), HasSubstr("already stored as 무승부"));
  EXPECT_EQ(read("cases/custom.json"), R"({
  "version": 1,
  "cases": [
    {
      "name": "무승부",
      "input": {"n": 3, "info": [1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]},
      "expected": [-1],
      "tags": ["a", "[b,c]"],
      "note": "why"
    }
  ]
}
)");
}

TEST_F(Cases, GenFillsTheRareClassesFirstAndRepeatsItself) {
  EXPECT_THAT(report({"case", "check"})["empty_classes"], testing::Contains("draw"));
  const auto first = report({"case", "gen", "--count", "60", "--seed", "7"})["cases"];
  ASSERT_EQ(first.size(), 60U);
  EXPECT_EQ(first[0]["input"]["info"].dump(), draw_);
  const auto check = report({"case", "check"});
  EXPECT_EQ(check["ok"], true);
  EXPECT_EQ(check["empty_classes"], Json::array());
  shell(
      "mv cases/custom.json first.json; judge case gen --count 60 --seed 7 --jobs 1; cmp "
      "cases/custom.json first.json && touch same");
  EXPECT_TRUE(std::filesystem::exists(path("same")));
  EXPECT_NE(report({"case", "gen", "--count", "60", "--seed", "7"})["cases"], first);
  EXPECT_EQ(report({"case", "check"})["total"], 124);
}

TEST_F(Cases, CheckReportsEveryFault) {
  write("cases/more.json",
        file_with(R"({"input": {"n": 1, "info": [1,0,0,0,0,0,0,0,0,0,0]}, "expected": [-1]},
    {"input": {"n": 2, "info": [1,0,0,0,0,0,0,0,0,0,0]}, "expected": [-1]},
    {"input": {"n": 1, "info": [0,1,0,0,0,0,0,0,0,0,0]}, "expected": [-1]})"));
  const auto outcome = judge(on_own_cases({"case", "check", "--json"}));
  EXPECT_EQ(outcome.exit, 2);
  const auto faults = outcome.json()["faults"];
  Words found;
  for (const auto& fault : faults)
    found.push_back(fault["kind"].get<std::string>() + " " + fault["place"].get<std::string>());
  EXPECT_THAT(found, testing::UnorderedElementsAre("duplicate cases/more.json:1",
                                                   "invalid cases/more.json:2",
                                                   "wrong-answer cases/more.json:3"));
}

TEST_F(Workspace, AWriteLosesNothingToOtherWritersOrAFullDisk) {
  make_problem("int solution(int n)", "n\tresult\n0\t0\n");
  write("cases/custom.json", "// mine\n{\"version\": 1, \"cases\": []}");
  shell("for n in $(seq 20); do judge case add -$n --expected -$n & done; wait");
  EXPECT_EQ(report({"case", "list"})["cases"].size(), 21U);
  const auto before = read("cases/custom.json");
  EXPECT_THAT(before, testing::StartsWith("// mine\n"));
  EXPECT_EQ(shell("ulimit -f 1; judge case add 99 --expected 99").exit, 2);
  EXPECT_EQ(read("cases/custom.json"), before);
  EXPECT_EQ(shell("ls -A cases").words(), "custom.json examples.json problem.json");
}

TEST_F(Workspace, AFullDiskKeepsTheOldExportAndReportAndLeavesNoHalfStarter) {
  make_counting_problem(3);
  write("out/a.py", "def solution(n): return n");
  for (const std::string command :
       {"export out/a.py --output out/b.py", "run out/a.py --html out/r.html"}) {
    ASSERT_EQ(shell("judge " + command).exit, 0);
    const auto before = shell("ls -A out; cat out/*").out;
    EXPECT_EQ(shell("ulimit -f 1; judge " + command).exit, 2);
    EXPECT_EQ(shell("ls -A out; cat out/*").out, before);
  }
  EXPECT_EQ(shell("ulimit -f 0; judge start c.py").exit, 2);
  EXPECT_EQ(judge({"start", "c.py"}).exit, 0);
}

TEST_F(Workspace, RemovingTheFirstOfManyUnnamedCasesKeepsTheNamesOfTheRest) {
  make_counting_problem(1);
  Json cases;
  for (int n = 1; n <= 10'000; ++n) cases.push_back({{"input", {{"n", n}}}, {"expected", n}});
  write("cases/many.json", Json{{"version", 1}, {"cases", cases}}.dump());
  ASSERT_EQ(judge({"case", "rm", "many#1"}).exit, 0);
  const auto left = Json::parse(read("cases/many.json"))["cases"];
  EXPECT_EQ(left.size(), 9999U);
  EXPECT_EQ(left.front()["name"], "many#2");
  EXPECT_EQ(left.back()["name"], "many#10000");
}

}  // namespace
}  // namespace judge::tests
