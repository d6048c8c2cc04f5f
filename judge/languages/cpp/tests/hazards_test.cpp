// Undefined behaviour under `verify`: a crash is never hidden, and what is survived is named.
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Hazards : public Workspace {
 protected:
  /// Line 5 has the statement.
  [[nodiscard]] Json verify(const std::string& statement) const {
    write("a.cpp",
          "#include <cstdlib>\n#include <vector>\nvolatile int sink; std::vector<int> few;\n"
          "int solution(int n) { few.resize(11);\n" +
              statement + "\nreturn n; }");
    return report({"verify", "a.cpp"});
  }
};

TEST_F(Hazards, AnOverrunOnOneArcheryInputIsReInEveryCommand) {
  write("a.cpp",
        with_right_answer("volatile int sink;\nvector<int> solution(int n, vector<int> info) { "
                          "if (n == 9 && info[3] == 7 && info[5] == 2) sink = info[900000]; return "
                          "solved(n, info); }"));
  const auto found = report({"verify", "a.cpp", "--budget", "0", "--save", "--file", "found.json"});
  EXPECT_EQ(found["verdict"], "RE");
  EXPECT_EQ(found["counterexample"]["input"]["info"].dump(), "[0,0,0,7,0,2,0,0,0,0,0]");
  EXPECT_EQ(report({"compare", "a.cpp", "--verify", "--budget", "0"})["solutions"][0]["verdict"],
            "RE");
  EXPECT_EQ(report({"run", "a.cpp", "--cases", "found.json"})["verdict"], "RE");
}

TEST_F(Hazards, NoCrashHidesInTheSharedProcess) {
  make_counting_problem(3000);
  for (const std::string statement :
       {"sink = *(few.begin() + 900000);", "sink = few.data()[90000];",
        "static std::vector<bool> bits(9); sink = bits[90000000];",
        "int* volatile kept = std::vector<int>(1 << 20).data(); sink = kept[9999];"}) {
    const auto result = verify("if (n == 2345) { " + statement + " }");
    EXPECT_EQ(result["verdict"], "RE") << statement;
    EXPECT_EQ(result["counterexample"]["input"]["n"], 2345) << statement;
  }
}

TEST_F(Hazards, WhatAPlainProcessSurvivesIsAcWithItsLine) {
  make_counting_problem(3000);
  const std::vector<std::tuple<std::string, int, std::string>> rows{
      {"sink = few[11];", 0, "Index out of range"},
      {"if (n == 2345) sink = few[11];", 2345, "Index out of range"},
      {"static int cells[2999]; sink = cells[n];", 2999, "index 2999 out of bounds"},
      {"sink = *(few.data() + 11);", 0, "heap-buffer-overflow"},
      {"int* volatile fresh = new int[9000]; if (n == 2345) n += fresh[8000];", 2345,
       "read before it is set"}};
  for (const auto& [statement, n, cause] : rows) {
    const auto result = verify(statement);
    EXPECT_EQ(result["verdict"], "AC") << statement;
    ASSERT_EQ(result["hazards"].size(), 1U) << statement;
    const auto& hazard = result["hazards"][0];
    EXPECT_EQ(hazard["line"], 5) << statement;
    EXPECT_EQ(hazard["input"]["n"], n) << statement;
    EXPECT_THAT(hazard["message"], HasSubstr(cause));
  }
  EXPECT_THAT(judge({"verify", "a.cpp"}).words(), HasSubstr("n = 2345 a.cpp:5: The memory"))
      << "it is remembered";
}

TEST_F(Hazards, CanBeLookedForOnEveryInput) {
  make_counting_problem(50000);
  EXPECT_EQ(verify("if (n > 40000 && n < 40400) sink = few[11];")["hazards"].size(), 1U);
  std::ignore = verify("if (n == 45678) sink = few[11];");
  EXPECT_EQ(report({"verify", "a.cpp", "--hazards"})["hazards"][0]["input"]["n"], 45678);
}

TEST_F(Hazards, AnUnsetLocalOnOneInputIsWa) {
  make_counting_problem(3000);
  const auto found =
      verify("int cells[9000]; cells[n] = 0; n += cells[n == 2345 ? 8999 : n];")["counterexample"];
  EXPECT_EQ(found["input"]["n"], 2345);
  EXPECT_THAT(found["message"], HasSubstr("uninitialised local"));
}

}  // namespace
}  // namespace judge::tests
