// A problem's own rules, in both languages. The first tests run the manual's examples.
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class OwnRules : public Workspace {
 protected:
  OwnRules() {
    write("cases/problem.json",
          R"j({"version": 1, "signature": "vector<int> solution(vector<int> order)",
        "inputs": {"order": {"lengths": [[1, 1000]], "range": [1, 1000]}}})j");
    write_example("[1, 2]", "[]");
    write("cases/reference.py", finding("range(len(a) - 1)", "a[i] > a[i + 1]"));
    write("last.py", finding("reversed(range(len(a) - 1))", "a[i] > a[i + 1]"));
    write("wrong.py", finding("range(len(a) - 1)", "a[i] == a[i + 1] + 1"));
  }

  void SetUp() override {
    if (!can_judge("rules.py")) GTEST_SKIP();
  }

  static std::string finding(const std::string& positions, const std::string& condition) {
    return "def solution(a):\n    return next(([i, i + 1] for i in " + positions + " if " +
           condition + "), [])\n";
  }

  void write_example(const std::string& order, const std::string& expected) const {
    write("cases/examples.json", R"({"version": 1, "cases": [{"name": "one", "input": {"order": )" +
                                     order + R"(}, "expected": )" + expected + "}]}");
  }

  static std::string example_in(const std::string& language) {
    const auto manual = text_of("docs/formats.md");
    const auto start = manual.find('\n', manual.find("```" + language)) + 1;
    return manual.substr(start, manual.find("```", start) - start);
  }

  [[nodiscard]] std::string counterexample() const {
    return report({"verify", "wrong.py", "--budget", "100"})["counterexample"]["input"]["order"]
        .dump();
  }
};

class ManualsRules : public OwnRules, public testing::WithParamInterface<const char*> {
 protected:
  const std::string rules_ = example_in(GetParam());
  const Path file_ = GetParam() == std::string("cpp") ? "cases/rules.cpp" : "cases/rules.py";
};

TEST_P(ManualsRules, ValidateAndCheck) {
  write_example("[3, 2, 1]", "[0, 1]");
  EXPECT_EQ(judge({"run", "last.py"}).exit, 1);
  write(file_, rules_);
  EXPECT_EQ(judge({"run", "last.py"}).exit, 0);
  EXPECT_THAT(judge({"case", "add", "[1, 1]"}).err, HasSubstr("must be a permutation"));
}

TEST_P(ManualsRules, AFailureShrinksToAPermutationEvenWithoutValidate) {
  write(file_, replace_all(rules_, "validate(", "unused("));
  const auto is_smallest = testing::AnyOf("[2,3,1]", "[3,1,2]");
  EXPECT_THAT(counterexample(), is_smallest);
  write_example("[1, 2, 5, 6, 3, 4]", "[3, 4]");
  EXPECT_THAT(counterexample(), is_smallest);
}

INSTANTIATE_TEST_SUITE_P(Languages, ManualsRules, testing::Values("python", "cpp"),
                         [](const auto& row) { return std::string(row.param); });

TEST_F(OwnRules, InPythonListClassifyAndExplain) {
  write("cases/rules.py", R"(from itertools import permutations
def enumerate():
    return ((order,) for n in range(1, 8) for order in permutations(range(1, n + 1)))
def classify(order):
    return ["fixed point"] if any(i + 1 == x for i, x in enumerate(order)) else []
def explain(order, expected):
    return {"rows": [["item", *order]], "notes": ["A note of the rules."]}
)");
  const auto verified = report({"verify", "cases/reference.py", "--budget", "0"});
  EXPECT_EQ(verified["verdict"], "AC");
  EXPECT_EQ(verified["total"], 5913);
  EXPECT_THAT(judge({"explain", "[2, 1]"}).out, HasSubstr("A note of the rules."));
}

TEST_F(OwnRules, AFaultInPythonIsNamed) {
  const std::vector<Words> rows{
      {"def validate(order)\n", "rules.py does not compile", "rules.py:1"},
      {"def validate(order):\n    return True\n", "`validate` failed", "None or a reason"},
      {"def validate(order):\n    return order[9]\n", "IndexError", "rules.py:2"},
      {"def generate(random, size):\n    return [1], 2\n", "`generate` failed", "length 1"},
      {"def generate(random, size):\n    return ({1},)\n", "rules.py made an input", "order"},
      {"def validate(order):\n    open('" + path("escaped").string() + "', 'w')\n",
       "`validate` failed", "PermissionError"}};
  for (const auto& row : rows) {
    write("cases/rules.py", row[0]);
    const auto outcome = judge({"verify", "last.py"});
    EXPECT_EQ(outcome.exit, 2) << row[0];
    EXPECT_THAT(outcome.words(), testing::AllOf(HasSubstr(row[1]), HasSubstr(row[2])));
  }
}

TEST_F(OwnRules, AreNeverPassedOver) {
  write("cases/rules.js", "");
  EXPECT_THAT(judge({"run", "last.py"}).err, HasSubstr("write rules.py or rules.cpp"));
  write("cases/rules.py", "");
  write("cases/rules.cpp", "");
  const auto outcome = judge({"run", "last.py"});
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.err, HasSubstr("keep one"));
}

}  // namespace
}  // namespace judge::tests
