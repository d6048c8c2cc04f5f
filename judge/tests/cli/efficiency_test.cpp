// Large inputs: up to 100,000 numbers from 0 to 10^9, with a slow and plain reference.
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Efficiency : public Workspace {
 protected:
  void SetUp() override {
    make_problem("long long solution(vector<int> a)", "a\tresult\n[1,2]\t3\n");
    write("cases/problem.json",
          R"json({"signature": "long long solution(vector<int> a)", "time_limit_seconds": 0.3,
        "inputs": {"a": {"lengths": [[1, 100000]], "range": [0, 1000000000]}}})json");
    write("cases/reference.cpp",
          summing("long long", "for (volatile unsigned i = 0; i < a.size(); i = i + 1) {}"));
  }

  /// `step` runs for each number.
  static std::string summing(const std::string& type, const std::string& step = "") {
    return "#include <vector>\nlong long solution(std::vector<int> a) { " + type +
           " sum = 0; for (int x : a) { sum += x; " + step + " } return sum; }";
  }

  const std::string slow_if_equal_ = summing(
      "long long",
      "if (a.size() > 9999 && a[0] == a[1] && a[1] == a.back()) for (volatile unsigned i = 0; "
      "i < 9 * a.size(); i = i + 1) {}");
};

TEST_F(Efficiency, VerifyNamesTheSizeAndShapeOfATimeOutEvenWithoutAReference) {
  shell("rm cases/reference.cpp");
  write("a.cpp", slow_if_equal_);
  const auto outcome = judge({"verify", "a.cpp", "--save"});
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.words(),
              testing::ContainsRegex("TLE .* A large input: size 100,000, all equal"));
  EXPECT_LT(outcome.out.size(), 1000U);
  EXPECT_LT(read("cases/custom.json").size(), 1000U);
  EXPECT_EQ(report({"run", "a.cpp"})["verdict"], "TLE");
}

TEST_F(Efficiency, GeneratedCasesFailWhatTheSiteWould) {
  // It gives out at once on a large input, where a slow one would be waited for.
  write("cases/reference.cpp", summing("long long", "if (a.size() > 9999) a.resize(1L << 36);"));
  ASSERT_EQ(report({"case", "gen", "--count", "18"})["cases"].size(), 18U);
  EXPECT_LT(read("cases/custom.json").size(), 20000U);
  write("right.cpp", summing("long long"));
  EXPECT_THAT(judge({"run", "right.cpp"}).words(),
              testing::ContainsRegex("AC .*had no expected answer"));
  write("overflows.cpp", summing("unsigned"));
  EXPECT_EQ(report({"run", "overflows.cpp"})["verdict"], "WA");
  write("slow.cpp", slow_if_equal_);
  EXPECT_THAT(
      judge({"run", "slow.cpp", "--blind"}).out,
      testing::ContainsRegex(
          "효율성  테스트\n테스트 1 〉.*시간 초과.*\n정확성: [0-9.]+\n효율성: [0-9.]+\n합계"));
}

TEST_F(Efficiency, AStatedLimitIsAMultipleOfTheReferencesTime) {
  write("cases/reference.cpp", summing("long long"));
  write(
      "cases/large.json",
      R"({"version": 1, "cases": [{"large": {"shape": "random", "size": 1000}, "tags": ["efficiency"]}]})");
  write("a.cpp", "#include <unistd.h>\n" + summing("long long", "if (a.size() > 2) usleep(1000);"));
  const auto stated = read("cases/problem.json");
  const auto run_with = [&](const std::string& limits) {
    write("cases/problem.json",
          replace_all(stated, R"("time_limit_seconds": 0.3)", R"("efficiency": )" + limits));
    return judge({"run", "a.cpp"});
  };
  EXPECT_THAT(run_with(R"({"cpp": 10})").words(),
              testing::ContainsRegex("TLE .* [0-9]+ ms, and the reference (took )?[0-9.]+ ms"));
  EXPECT_THAT(run_with(R"({"python": 10})").words(),
              testing::ContainsRegex("AC .* Only the limit of 10 s was applied"));
  EXPECT_THAT(run_with(R"({"c++": 10})").err, HasSubstr("unknown key"));
}

TEST_F(Efficiency, AnOverflowIsShrunk) {
  write("a.cpp", summing("unsigned"));
  const auto found = report({"verify", "a.cpp"})["counterexample"];
  EXPECT_EQ(found["expected"], 1LL << 32);
  EXPECT_EQ(found["input"]["a"].size(), 5U);
}

TEST_F(Workspace, ASlowRunShowsItsFirstFailureBeforeItEnds) {
  write("a.cpp",
        "#include <unistd.h>\n#include <vector>\nstd::vector<int> solution(int, std::vector<int>) "
        "{ usleep(600000); return {-1}; }");
  const auto running = start({"run", "a.cpp"});
  ASSERT_TRUE(eventually([&] { return contains(running.out(), "That is the first failure"); }));
  EXPECT_THAT(running.out(), Not(HasSubstr("of 97 passed")));
}

}  // namespace
}  // namespace judge::tests
