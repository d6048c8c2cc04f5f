// The files for editors, and the judge's real output under their problem matcher.
#include <regex>

#include "engine/editor_files.hpp"
#include "tests/support/rows.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

using Editors = Workspace;

/// The row's fault is on its `line`. Its `task` is the first, unless it says otherwise.
class ProblemMatcher : public Workspace, public testing::WithParamInterface<Row> {};

TEST_P(ProblemMatcher, FindsTheLineInWhatTheTaskPrints) {
  const auto& row = GetParam();
  const auto folder = path("solution/내 풀이");
  const auto file = folder / row.file();
  if (!can_judge(file)) GTEST_SKIP() << "its language is not installed";
  make_counting_problem(3);
  write(file, row.text);
  const auto task =
      Json::parse(read(".vscode/tasks.json"))["tasks"][std::stoi(row.field("task", "0"))];
  auto command =
      "cd " + shell_word(folder.string()) + " && " + shell_word(task["command"].get<std::string>());
  for (const auto& word : task["args"])
    command += ' ' + shell_word(replace_all(word.get<std::string>(), "${file}", file.string()));
  const auto printed = shell(command).out;

  const auto& pattern = task["problemMatcher"]["pattern"];
  const std::regex matcher(pattern["regexp"].get<std::string>());
  Words lines;
  for (const auto line : split(printed, '\n')) {
    std::match_results<std::string_view::iterator> match;
    if (!std::regex_search(line.begin(), line.end(), match, matcher)) continue;
    EXPECT_EQ(folder / match.str(pattern["file"].get<int>()), file) << printed;
    lines.push_back(match.str(pattern["line"].get<int>()));
  }
  EXPECT_THAT(lines, testing::Contains(row.field("line"))) << printed;
}

std::vector<Row> rows_with_a_line() {
  auto rows = rows_of("export");
  std::erase_if(rows, [](const Row& row) { return !row.fields.contains("line"); });
  return rows;
}

INSTANTIATE_TEST_SUITE_P(Rows, ProblemMatcher, testing::ValuesIn(rows_with_a_line()),
                         language_and_name);

TEST_F(Editors, TheCheckoutHasTheSameTasks) {
  EXPECT_EQ(text_of(".vscode/tasks.json"), vscode_tasks("${workspaceFolder}/scripts/judge"));
}

TEST_F(Editors, LeavesTheUsersSettingsAlone) {
  write("a/.vscode/tasks.json", "mine");
  write("a/compile_flags.txt", "-std=c++14");
  const auto outcome = judge({"copy", "a"});
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.err, HasSubstr("a/.vscode/tasks.json exists, and was left as it is"));
  EXPECT_EQ(read("a/.vscode/tasks.json"), "mine");
  EXPECT_FALSE(std::filesystem::exists(path("a/.clangd")));

  write("b/.vscode", "a file");
  EXPECT_EQ(judge({"copy", "b"}).exit, 0);
  EXPECT_TRUE(std::filesystem::exists(path("b/.clangd")));
}

TEST_F(Editors, ClangdResolvesACopiedProblem) {
  if (!is_installed("clangd-19")) GTEST_SKIP() << "clangd is not installed";
  ASSERT_EQ(judge({"copy", "a"}).exit, 0);
  Words files{"a/cases/rules.cpp", "a/cases/archery.hpp"};
  for (const auto& language : languages()) {
    if (language.toolchain.plain.flags.empty()) continue;
    files.push_back(language.file_named("a/mine"));
    ASSERT_EQ(judge({"start", files.back()}).exit, 0);
  }
  for (const auto& file : files) {
    const auto checked = shell("clangd-19 --log=error --check-locations=0 --check=" + file);
    EXPECT_EQ(checked.exit, 0) << checked.err;
  }
}

}  // namespace
}  // namespace judge::tests
