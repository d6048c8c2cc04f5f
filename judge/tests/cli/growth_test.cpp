#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Growth : public Workspace {
 protected:
  Growth() {
    write("cases/problem.json", R"j({"version": 1, "signature": "int solution(vector<int> a)",
        "inputs": {"a": {"lengths": [[1, 40]], "range": [0, 9]}}})j");
  }
};

TEST_F(Growth, TimesTheLargestInputWithoutAReference) {
  write("mine.cpp", "#include <vector>\nint solution(std::vector<int> a) { return a[0]; }");
  const auto outcome = judge({"growth", "mine.cpp", "--budget", "0", "--json", "--html", "g.html"});
  EXPECT_EQ(outcome.exit, 0) << outcome.err;
  const auto json = outcome.json();
  EXPECT_EQ(json["verdict"], "AC");
  EXPECT_EQ(json["projected"], false);
  EXPECT_EQ(json["points"].back()["size"], 40);
  EXPECT_THAT(read("g.html"), testing::AllOf(HasSubstr("<svg"), HasSubstr("limit: 10 s")));
}

TEST_F(Growth, NamesTheSizeOfACrash) {
  write("mine.cpp",
        "#include <vector>\nint solution(std::vector<int> a) { return a.at(a.size() / 9 * 99); }");
  const auto outcome = judge({"growth", "mine.cpp", "--budget", "0"});
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.words(), HasSubstr("RE: measured at len(a) = 16 (random)"));
}

}  // namespace
}  // namespace judge::tests
