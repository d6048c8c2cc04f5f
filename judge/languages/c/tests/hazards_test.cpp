// A C answer that runs past its block is read as the site reads it.
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class HazardsInC : public Workspace {
 protected:
  /// Line 3 has the body.
  void expect_ac_with_hazard(const std::string& head, const std::string& body) const {
    write("a.c", "#include <stdlib.h>\n#include <string.h>\n" + head + " { " + body + " }");
    write("cases/rules.cpp",
          "namespace rules { void enumerate(const judge::Emit<std::string>& emit) { emit(\"ab\"); "
          "} }");
    EXPECT_EQ(report({"run", "a.c"})["verdict"], "AC") << body;
    const auto hazards = report({"verify", "a.c"})["hazards"];
    ASSERT_EQ(hazards.size(), 1U) << body;
    EXPECT_EQ(hazards[0]["line"], 3) << body;
    EXPECT_THAT(hazards[0]["message"], HasSubstr("heap-buffer-overflow"));
  }
};

TEST_F(HazardsInC, AStringThatEndsPastItsBlock) {
  make_problem("string solution(string s)", "s\tresult\n\"ab\"\t\"ab\"");
  for (const std::string size : {"strlen(s)", "strlen(s) - 1"}) {
    expect_ac_with_hazard(
        "char* solution(const char* s)",
        "char* out = malloc(" + size + "); for (int i = 0; (out[i] = s[i]); i++) {} return out;");
  }
}

TEST_F(HazardsInC, AListThatEndsPastItsBlock) {
  make_problem("vector<int> solution(string s)", "s\tresult\n\"abc\"\t[97,98,99]");
  expect_ac_with_hazard(
      "int* solution(const char* s)",
      "int* out = malloc(strlen(s)); for (int i = 0; s[i]; i++) out[i] = s[i]; return out;");
}

}  // namespace
}  // namespace judge::tests
