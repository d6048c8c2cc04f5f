// Repositories of many problems, and solutions that have only each other to be held to.
#include <csignal>
#include <pugixml.hpp>

#include "tests/support/workspace.hpp"
#include "text/format.hpp"

namespace judge::tests {
namespace {

constexpr const char* sum_statement = R"(<p>배열 a의 원소의 합을 return 하세요.</p>
<h5>제한사항</h5>
<ul><li>1 ≤ a의 길이 ≤ 9</li><li>0 ≤ a의 원소 ≤ 9</li></ul>
<h5>입출력 예</h5>
<table><thead><tr><th>a</th><th>result</th></tr></thead>
<tbody><tr><td>[1, 2]</td><td>3</td></tr></tbody></table>
)";
constexpr const char* right_sum = "def solution(a):\n    return sum(a)\n";

class Repository : public Workspace {
 protected:
  void SetUp() override {
    if (!can_judge("a.py")) GTEST_SKIP();
    use_own_cache();
  }

  /// A folder as BaekjoonHub makes it. Returns the solution's path.
  std::string save(const std::string& member, int number, const std::string& text,
                   const std::string& name = "합.py") const {
    const auto folder = fmt::format("{}/프로그래머스/1/{}. 합/", member, number);
    write(folder + "README.md",
          fmt::format("# [level 1] 합 - {0} \r\n\r\n[문제 링크](https://school.programmers.co.kr/"
                      "learn/courses/30/lessons/{0}) \n\n### 문제 설명\n\n{1}",
                      number, sum_statement));
    write(folder + name, text);
    return folder + name;
  }

  /// Four right files for "the largest number that these make", and one that can say "00".
  void make_study_group() const {
    write("cases/problem.json", R"j({"signature": "string solution(vector<int> a)",
        "inputs": {"a": {"lengths": [[1, 9]], "range": [0, 9]}}})j");
    write("cases/examples.json", R"({"version": 1, "cases": [
        {"input": {"a": [1, 2]}, "expected": "21", "tags": ["example"]}]})");
    const std::string joins = "def solution(a):\n    text = ''.join(map(str, sorted(a)[::-1]))\n";
    for (const auto* member : {"b", "c", "d", "e"})
      write(fmt::format("solution/{}.py", member),
            fmt::format("{}    return str(int(text))  # {}\n", joins, member));
    write("solution/a.py", joins + "    return text\n");
  }

  /// So that a sweep ends without a budget.
  void list_pairs() const {
    write("cases/rules.py",
          "def enumerate():\n    return [([a, b],) for a in range(3) for b in range(3)]\n");
  }
};

TEST_F(Repository, AFileKnowsItsProblemAndNothingIsWritten) {
  const auto on_page = save("me", 900001, right_sum);
  const auto in_library = save("me", 1845, "def solution(nums):\n    return 0\n");
  const auto listing = [&] { return shell("find me | sort").out; };
  const auto before = listing();
  EXPECT_THAT(judge({"run", on_page}).words(),
              testing::ContainsRegex("Problem: 900001 합, from its page.* 1 of 1 passed"));
  EXPECT_EQ(report({"verify", on_page, "--budget", "0.1"})["problem"], "900001");
  const auto by_library = report({"run", in_library});
  EXPECT_EQ(by_library["problem"], "1845");
  EXPECT_EQ(by_library["verdict"], "WA");
  EXPECT_EQ(shell("cd me/*/1/900001*; judge run").exit, 0);
  EXPECT_THAT(judge({"verify", on_page, "--save"}).err, HasSubstr("writes nothing beside a page"));
  EXPECT_EQ(listing(), before);
}

TEST_F(Repository, ProblemsBelowTheWorkingFolderAreNotArchery) {
  for (const auto* folder : {"q1", "q2"}) {
    ASSERT_EQ(
        judge({"new", folder, "--from", Path(save("me", 900001, right_sum)).parent_path()}).exit,
        0);
  }
  write("q1/mine.py", right_sum);
  EXPECT_EQ(report({"run", "q1/mine.py"})["problem"], "q1");
  EXPECT_EQ(report({"case", "check"})["problems"].dump(), R"(["q1","q2"])");
  EXPECT_THAT(judge({"case", "list"}).err, HasSubstr("has some below it"));
  // No starter was written beside the copied solution.
  EXPECT_EQ(judge({"compare", "--problem", "q2"}).exit, 0);
  EXPECT_EQ(judge({"run", "--problem", "q2"}).exit, 0);
  // The working folder's problem lies inside the file's.
  ASSERT_EQ(judge({"copy", "q1/inner", "--problem", "1845"}).exit, 0);
  EXPECT_THAT(shell("cd q1/inner; judge run ../mine.py").out, HasSubstr("Problem: 1845"));
}

TEST_F(Repository, PlainRunPassesOverAnUntouchedStarter) {
  make_problem("int solution(vector<int> a)", "a\tresult\n[1,2]\t3\n");
  write("solution/solution.py", right_sum);
  EXPECT_EQ(report({"run"})["file"], "solution/solution.py");
}

TEST_F(Repository, GitSeesNothingThatIsTrueOfOneMachine) {
  ASSERT_EQ(judge({"new", "q", "--signature", "int solution(int n)"}).exit, 0);
  EXPECT_EQ(shell("git init -q; git ls-files -o --exclude-standard q").out,
            "q/.clangd\nq/cases/examples.json\nq/cases/problem.json\nq/solution/solution.cpp\n");
}

TEST_F(Repository, CompareJudgesEachInPlaceAndAgainOnlyWhatChanged) {
  save("amy", 900001, right_sum);
  save("bob", 900001, right_sum);
  const auto wrong = save("bob", 900002, "def solution(a):\n    return a[0]\n", "<b>.py");
  save("bob", 900003, "SELECT 1", "합.sql");
  write("bob/백준/1000/README.md",
        "# [Bronze V] A+B - 1000\n\n[문제 링크](https://www.acmicpc.net/problem/1000)");
  write("bob/백준/1000/a.py", "print(input())");
  write("bob/tools/tidy.py", "print()");
  const auto first = judge({"compare", "amy", "bob", "--junit", "all.xml", "--html", "all.html"});
  EXPECT_EQ(first.exit, 1);
  EXPECT_THAT(first.words(),
              testing::ContainsRegex(
                  "^900002 .*got WA.* a = \\[1,2\\].* 3 solutions of 2 problems: 1 failed"
                  ".*1 file for 백준.*1 file in SQL.*1 file with no page"));
  pugi::xml_document junit;
  ASSERT_TRUE(junit.load_file(path("all.xml").c_str()));
  EXPECT_EQ(junit.select_nodes("//testsuite").size(), 3U);
  EXPECT_THAT(read("all.html"),
              testing::AllOf(HasSubstr("<th>amy</th><th>bob</th>"), Not(HasSubstr("<b>"))));

  const auto failed = report({"compare", "amy", "bob"})["solutions"][2];
  EXPECT_EQ(failed["problem"], "900002");
  EXPECT_EQ(failed["remembered"], true);
  EXPECT_EQ(shell(failed["command"]).exit, 1);
  write(wrong, right_sum);
  const auto mended = report({"compare", "amy", "bob"});
  EXPECT_EQ(mended["ok"], true);
  EXPECT_EQ(mended["solutions"][1]["remembered"], true);
  EXPECT_EQ(mended["solutions"][2]["remembered"], false);
  EXPECT_EQ(judge({"compare", "amy", "bob/tools"}).exit, 0);
}

TEST_F(Repository, CompareJudgesAgainWhenAWrapperScriptStartsAnotherPython) {
  save("me", 900001, right_sum);
  // Its solution is not in Python, but its reference is.
  write("me/own/cases/problem.json", R"j({"signature": "int solution(int n)"})j");
  write("me/own/cases/examples.json", R"({"version": 1, "cases": [{"input": {"n": 1}}]})");
  write("me/own/cases/reference.py", "def solution(n):\n    return n\n");
  write("me/own/solution/a.c", "int solution(int n) { return n; }\n");
  // As with pyenv, the script stays the same while the program behind it changes.
  write("shims/python3",
        fmt::format("#!/bin/sh\nexec {}/$VERSION/bin/python3 \"$@\"\n", path("versions").string()));
  ASSERT_EQ(shell("chmod +x shims/python3 && python3 -m venv --without-pip versions/old && "
                  "python3 -m venv --without-pip versions/new")
                .exit,
            0);
  const auto remembered_with = [&](const std::string& version) {
    const auto report =
        shell("PATH=$PWD/shims:$PATH VERSION=" + version + " judge compare me --json").json();
    EXPECT_EQ(report["ok"], true);
    return std::ranges::count_if(report["solutions"],
                                 [](const Json& row) { return row["remembered"] == true; });
  };
  EXPECT_EQ(remembered_with("old"), 0);
  EXPECT_EQ(remembered_with("old"), 2);
  EXPECT_EQ(remembered_with("new"), 0);
}

TEST_F(Repository, CompareSaysWhatItRemembersInTheLanguageThatIsAskedFor) {
  save("me", 900001, right_sum);
  save("me", 900002, "def solution(a):\n    return a[0]\n");
  EXPECT_THAT(judge({"compare", "me"}).words(), HasSubstr("expected 3, yours is 1"));
  environment["JUDGE_LANG"] = "ko";
  EXPECT_EQ(report({"compare", "me"})["solutions"][1]["remembered"], true);
  EXPECT_THAT(judge({"compare", "me"}).words(), HasSubstr("기댓값은 3, 실행 결과는 1입니다"));
}

TEST_F(Repository, CompareGoesOnAfterCtrlC) {
  save("me", 900001, right_sum);
  const auto slow = save("me", 900002, "import time\ndef solution(a):\n    time.sleep(9999)\n");
  const Words call{"compare", "me", "--jobs", "1", "--time-limit", "600"};
  auto running = start(call);
  // Only a remembered result has a case's name in it.
  ASSERT_TRUE(eventually([&] { return !shell("grep -lsF example-1 cache/judge/*").out.empty(); }));
  running.signal(SIGINT);
  const auto stopped = running.wait();
  EXPECT_EQ(stopped.exit, 130);
  EXPECT_THAT(stopped.err, HasSubstr("of 2 problems; the next call goes on"));
  write(slow, right_sum);
  const auto solutions = report(call)["solutions"];
  EXPECT_EQ(solutions[0]["remembered"], true);
  EXPECT_EQ(solutions[1]["verdict"], "AC");
}

TEST_F(Repository, WithoutAReferenceItShowsWhoSaysWhat) {
  make_study_group();
  list_pairs();
  const auto result = report({"compare", "--verify"});
  ASSERT_EQ(result["disagreements"].size(), 1U);
  EXPECT_EQ(result["disagreements"][0]["input"].dump(), R"({"a":[0,0]})");
  EXPECT_EQ(result["disagreements"][0]["answers"], Json::parse(R"([
      {"answer": "0", "files": ["solution/b.py", "solution/c.py", "solution/d.py", "solution/e.py"]},
      {"answer": "00", "files": ["solution/a.py"]}])"));
  for (const auto& solution : result["solutions"]) EXPECT_EQ(solution["verdict"], "INCOMPLETE");
}

TEST_F(Repository, ADrawnDisagreementIsShrunkAndFailsOnlyIfItIsValid) {
  make_study_group();
  const Words pair{"compare", "solution/a.py", "solution/b.py", "--verify", "--budget",
                   "4",       "--json"};
  const auto outcome = judge(pair);
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_EQ(outcome.json()["disagreements"][0]["input"].dump(), R"({"a":[0,0]})");
  write("cases/problem.json", replace_all(read("cases/problem.json"), R"("inputs")",
                                          R"("unread": ["0만 있지는 않습니다."], "inputs")"));
  EXPECT_EQ(judge(pair).exit, 3);
}

TEST_F(Repository, AnOutvotedReferenceIsNamedFirst) {
  make_study_group();
  write("cases/reference.py", read("solution/a.py"));
  list_pairs();
  const auto outcome = judge({"compare", "--verify"});
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.words(),
              testing::ContainsRegex("The reference may be wrong: 4 other files agree with each "
                                     "other.* a = \\[0,0\\].*first failure"));
}

TEST_F(Repository, ACaseTakesOnlyAnAnswerOnWhichAllAgree) {
  make_study_group();
  EXPECT_THAT(judge({"case", "add", "[3,4]"}).err, HasSubstr("--agreed"));
  const auto added = report({"case", "add", "[3,4]", "--agreed"})["cases"][0];
  EXPECT_EQ(added["expected"], "43");
  EXPECT_EQ(added["tags"].dump(), R"(["agreed"])");
  EXPECT_THAT(judge({"case", "add", "[0,0]", "--agreed"}).words(), HasSubstr("does not agree"));
  EXPECT_EQ(report({"case", "gen", "--count", "6", "--agreed"})["cases"].size(), 6U);
  EXPECT_EQ(judge({"compare"}).exit, 0);
}

}  // namespace
}  // namespace judge::tests
