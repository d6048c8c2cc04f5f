// What must hold in every language, with the texts from each one's parts.txt.

#include "os/sandbox.hpp"
#include "tests/support/rows.hpp"
#include "tests/support/workspace.hpp"
#include "text/format.hpp"

namespace judge::tests {
namespace {

class LanguagePart : public Workspace, public testing::WithParamInterface<Row> {
 protected:
  void SetUp() override {
    if (!can_judge(file_)) GTEST_SKIP() << "its language is not installed";
  }

  const std::string file_ = GetParam().file();
};

using EveryLanguage = LanguagePart;

TEST_P(EveryLanguage, CarriesEveryTypeThereAndBack) {
  const std::map<std::string, Words> values{
      {"vector<long long>",
       {"[9007199254740993, -9223372036854775808, 9223372036854775807, 5]", "[]"}},
      {"vector<vector<string>>",
       {R"([["한글 😀", "a\"b\\c\n\t\r\u0001", "],[", "12345678901234567890"], [], [""]])"}},
      {"vector<vector<vector<int>>>", {"[[[-2147483648, 2147483647], []], []]"}},
      {"vector<double>", {"[0.1, -2.5e-9, 1e300, 3]"}},
      {"vector<bool>", {"[true, false]"}}};
  std::map<std::string, Json> first_answers;
  for (auto [type, cells] : values) {
    if (!GetParam().field("pads_tables").empty()) {
      cells[0] = replace_all(cells[0], R"(, [], [""]])", "]");
      cells[0] = replace_all(cells[0], ", []], []]", "]]");
    }
    std::string table = "a\tb\tc\td\te\tf\tg\tx\tresult\n";
    for (const auto& cell : cells)
      table += fmt::format("1\t-2\t0.5\ttrue\t\"s\"\t[1]\t[[]]\t{0}\t{0}\n", cell);
    write("table.txt", table);
    const auto folder = fmt::format("type{}", first_answers.size());
    const auto signature = fmt::format(
        "{0} solution(int a, long long b, double c, bool d, string e, vector<int> f, "
        "vector<vector<int>> g, const {0}& x)",
        type);
    ASSERT_EQ(judge({"new", folder, "--signature", signature, "--examples", "table.txt"}).exit, 0);
    const auto file = folder + '/' + file_;
    ASSERT_EQ(judge({"start", file, "--problem", folder}).exit, 0);
    write(file, replace_all(read(file), GetParam().text, "return x"));
    first_answers[file] = Json::parse(cells[0]);
  }
  // One call builds them all with one compiler.
  Words all{"compare", "--jobs", "1"};
  for (const auto& [file, answer] : first_answers) all.push_back(file);
  EXPECT_EQ(judge(all).exit, 0);
  for (const auto& [file, answer] : first_answers) {
    const auto result = report({"run", file});
    EXPECT_EQ(result["verdict"], "AC") << result;
    EXPECT_EQ(result["cases"][0]["actual"], answer);
  }
}

TEST_P(EveryLanguage, StarterCompilesAndNamesTheNextCommand) {
  EXPECT_THAT(judge({"start", file_}).out, HasSubstr("judge run " + file_ + " --watch"));
  EXPECT_EQ(report({"run", file_, "--tag", "example"})["cases"][0]["diagnosis"], "shape");
  write(file_, "mine");
  EXPECT_EQ(judge({"start", file_}).exit, 2);
  EXPECT_EQ(read(file_), "mine");
}

INSTANTIATE_TEST_SUITE_P(Rows, EveryLanguage,
                         testing::ValuesIn(rows_of("parts", "starters-return")), language_and_name);

class ArcheryWithState : public LanguagePart {};

TEST_P(ArcheryWithState, VerifiesOnAllInputs) {
  write(file_, text_of(GetParam().text));
  const auto result = report({"verify", file_, "--budget", "0"});
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_EQ(result["checked"], 352715);
  EXPECT_EQ(result["notes"], Json::array());
  EXPECT_EQ(result["hazards"], Json::array());
}

INSTANTIATE_TEST_SUITE_P(Rows, ArcheryWithState,
                         testing::ValuesIn(rows_of("parts", "archery-with-state")),
                         language_and_name);

class Echo : public LanguagePart {};

TEST_P(Echo, IsNotChargedForWritingAMillionNumbers) {
  make_problem("vector<int> solution(vector<int> a)", "a\tresult\n[]\t[]\n");
  std::string numbers;
  for (int i = 0; i < 1'000'000; ++i)
    numbers += std::to_string(1'000'000 + i) + (i < 999'999 ? "," : "");
  write(
      "cases/large.json",
      fmt::format(R"({{"version": 1, "cases": [{{"input": {{"a": [{0}]}}, "expected": [{0}]}}]}})",
                  numbers));
  write(file_, GetParam().text);
  EXPECT_THAT(judge({"run", file_, "--memory-limit", "128"}).out,
              HasSubstr("AC (accepted): 2 of 2"));
}

INSTANTIATE_TEST_SUITE_P(Rows, Echo, testing::ValuesIn(rows_of("parts", "echo")),
                         language_and_name);

/// The guards are tried only on this test's own files, and by making a socket without connecting
/// it.
class Guarded : public LanguagePart {};

TEST_P(Guarded, IsRightOnlyWhileEveryGuardHolds) {
  if (!os::missing_guards().empty()) GTEST_SKIP() << os::missing_guards().front();
  make_counting_problem(20);
  write("precious", "kept");
  environment["SECRET"] = "1";
  write(file_, replace_all(GetParam().text, "HERE/", path("").string()));
  for (const auto* command : {"run", "verify"}) {
    const auto result = report({command, file_});
    EXPECT_EQ(result["verdict"], "AC") << result;
  }
  EXPECT_EQ(read("precious"), "kept");
  EXPECT_FALSE(std::filesystem::exists(path("new")));
}

INSTANTIATE_TEST_SUITE_P(Rows, Guarded, testing::ValuesIn(rows_of("parts", "guarded")),
                         language_and_name);

TEST_F(Workspace, NamesThePackageOfAMissingToolchainAndSkipsItInCompare) {
  const auto& missing = languages().back();
  const auto file = missing.file_named("a");
  write(file, "");
  shell("mkdir tools; for tool in g++ as ld objcopy; do ln -s $(command -v $tool) tools; done");
  environment["PATH"] = path("tools");
  const auto alone = judge({"run", file});
  EXPECT_EQ(alone.exit, 2);
  EXPECT_THAT(alone.err, HasSubstr("install the package " + missing.toolchain.package.english()));
  const auto table = report({"compare", file, source_root / "solution/solution.cpp"});
  EXPECT_EQ(table["ok"], true);
  EXPECT_EQ(table["solutions"][0]["verdict"], "SKIP");
}

}  // namespace
}  // namespace judge::tests
