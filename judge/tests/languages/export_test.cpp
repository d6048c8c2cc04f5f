// Exported files, built and run by the command that the judge prints. The solutions are in each
// language's export.txt.

#include "tests/support/rows.hpp"
#include "tests/support/workspace.hpp"
#include "text/format.hpp"

namespace judge::tests {
namespace {

class ExportOfRow : public Workspace, public testing::WithParamInterface<Row> {
 protected:
  void SetUp() override {
    if (!can_judge(file_)) GTEST_SKIP() << "its language is not installed";
  }

  /// In place of the examples.
  void store(const Json& cases) const {
    write("cases/examples.json", Json{{"version", 1}, {"cases", cases}}.dump());
  }

  Outcome export_and_run() {
    const auto made = report({"export", file_, "--output", output_, "--define", "ONE=(1)"});
    command_ = made.value("command", made.dump());
    environment.erase("CONDA_PREFIX");
    // Only kotlinc reads this. Its second compiler would never pay for itself.
    environment["JAVA_OPTS"] = "-Xmx512m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
    return shell(command_);
  }

  /// Without building it again.
  Outcome run_with(const std::string& argument) const {
    const auto last_step = command_.rfind("&& ");
    return shell(command_.substr(last_step == std::string::npos ? 0 : last_step + 3) + ' ' +
                 argument);
  }

  const std::string file_ = GetParam().file();
  const std::string output_ = GetParam().language->file_named("it's here/debug");
  std::string command_;
};

/// The row has its own main, global state, a print and a CP949 comment. It returns the table's last
/// row, then "한" and the text of `big`, plus the depth of its recursion, plus its earlier calls.
/// At depth -1 it crashes, and at -2 it exits with 0.
using ExportOfHabits = ExportOfRow;

TEST_P(ExportOfHabits, JudgesEachCaseWithFreshStateAndKeepsTheLines) {
  make_problem("vector<string> solution(vector<vector<string>> table, long long big, int depth)",
               "table\tbig\tdepth\tresult\n[[]]\t0\t0\t[]\n");
  const auto named = [](const char* name, Words row, std::int64_t big, int depth, int error = 0) {
    const Json input{{"table", {Words{"x"}, row}}, {"big", big}, {"depth", depth}};
    row.push_back(fmt::format("한{}", big + depth + error));
    return Json{{"name", name}, {"input", input}, {"expected", row}};
  };
  store({named("글자",
               {"한글 😀", "a\"b\\c\n\t\r\x01\x7f", "],[", "${x} \\(x) \\u0022 ?\?/ */", ""}, 0, 0),
         named("wide", {}, -9007199254740993, 0),
         named("deep", {}, 0, std::stoi(GetParam().field("depth"))),
         named("large", Words(30'000, "가\\"), 1, 0), named("off", {"a"}, 9007199254740993, 0, -1),
         named("crash", {}, 0, -1), named("exit", {}, 0, -2)});
  write(file_, "\xEF\xBB\xBF" + replace_all(GetParam().text, "\n", "\r\n"));

  const auto all = export_and_run();
  EXPECT_EQ(all.exit, 1);
  for (const auto* line :
       {"글자: right", "wide: right", "deep: right", "large: right", "off: WRONG",
        R"(expected ["a","한9007199254740992"] yours ["a","한9007199254740993"])", "crash: FAILED",
        "exit: FAILED", "printed"})
    EXPECT_THAT(all.words(), HasSubstr(line));
  EXPECT_THAT(all.out, Not(HasSubstr("own main")));
  for (const auto& [name, exit] : std::map<std::string, int>{{"deep", 0}, {"exit", 1}, {"no", 2}})
    EXPECT_EQ(run_with(name).exit, exit) << name;

  const auto exported = read(output_);
  EXPECT_EQ(line_at(exported, exported.find("printed")),
            line_at(GetParam().text, GetParam().text.find("printed")));
}

INSTANTIATE_TEST_SUITE_P(Rows, ExportOfHabits, testing::ValuesIn(rows_of("export", "habits")),
                         language_and_name);

/// The row returns its arguments, and takes a liberty that the site and `run` allow. This
/// export is the Korean one, and runs without a locale.
using ExportOfLoose = ExportOfRow;

TEST_P(ExportOfLoose, RunsWhatTheJudgeRuns) {
  make_problem("vector<long long> solution(int a, long long b)",
               "a\tb\tresult\n3\t1152921504606846976\t[3,1152921504606846976]\n");
  write(file_, GetParam().text);
  environment["JUDGE_LANG"] = "ko";
  environment["LANG"] = "C";
  EXPECT_THAT(export_and_run().words(), HasSubstr("example-1: 정답"));
}

INSTANTIATE_TEST_SUITE_P(Rows, ExportOfLoose, testing::ValuesIn(rows_of("export", "loose")),
                         language_and_name);

/// The row returns `x` if `echo`, and otherwise divides each item by zero.
using ExportOfDoubles = ExportOfRow;

TEST_P(ExportOfDoubles, AllowsWhatTheJudgeAllows) {
  make_problem("vector<double> solution(vector<double> x, bool echo)",
               "x\techo\tresult\n[]\ttrue\t[]\n");
  auto problem = Json::parse(read("cases/problem.json"));
  problem["any_order"] = true;
  write("cases/problem.json", problem.dump());
  store(Json::parse(R"([
    {"name": "near", "input": {"x": [1e300, 1e-9, 3], "echo": true}, "expected": [1.0000001e300, 0, 3]},
    {"name": "far", "input": {"x": [0.50001], "echo": true}, "expected": [0.5]},
    {"name": "order", "input": {"x": [10, -1, 9.9999999], "echo": true}, "expected": [10, 10, -1]},
    {"name": "twice", "input": {"x": [1, 1, 2], "echo": true}, "expected": [2, 2, 1]},
    {"name": "shown", "input": {"x": [-0.666666], "echo": true}, "expected": [-0.6666], "tags": ["example"]},
    {"name": "exact", "input": {"x": [0.666666], "echo": true}, "expected": [0.6666]},
    {"name": "short", "input": {"x": [0.29], "echo": true}, "expected": [0.2], "tags": ["example"]},
    {"name": "nan", "input": {"x": [0], "echo": false}, "expected": [0]},
    {"name": "open", "input": {"x": [2.5], "echo": true}, "tags": ["unanswered"]}])"));
  write(file_, GetParam().text);
  const auto all = export_and_run();
  for (const auto* line :
       {"near: right", "far: WRONG", "order: right", "twice: WRONG", "shown: right", "exact: WRONG",
        "short: WRONG", "nan: WRONG", "4 of 9 passed."})
    EXPECT_THAT(all.words(), HasSubstr(line));
  EXPECT_THAT(all.words(), HasSubstr("open: no answer is known yours " +
                                     GetParam().field("unanswered", "[2.5]")));
}

INSTANTIATE_TEST_SUITE_P(Rows, ExportOfDoubles, testing::ValuesIn(rows_of("export", "doubles")),
                         language_and_name);

}  // namespace
}  // namespace judge::tests
