// The real compilers of Java and Kotlin, kept under --watch. The unit tests have their faults.
#include <csignal>

#include "os/files.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

struct KeptLanguage {
  const char* name;
  const char* file;
  std::string solution;  ///< It calls `Helper.same`.
  std::string helper;
};

class KeptCompiler : public Workspace, public testing::WithParamInterface<KeptLanguage> {
 protected:
  void SetUp() override {
    if (!can_judge(GetParam().file)) GTEST_SKIP() << GetParam().name << " is not installed";
    make_counting_problem(3);
    write(GetParam().file, GetParam().solution + GetParam().helper);
  }

  /// 0 if none is running.
  [[nodiscard]] pid_t compiler() const {
    std::error_code gone;
    for (const auto& process : std::filesystem::directory_iterator("/proc")) {
      if (os::lies_in(std::filesystem::read_symlink(process.path() / "cwd", gone),
                      temporary_folder()) &&
          contains(os::try_read(process.path() / "cmdline").value_or(""), "judge.runner.Compile"))
        return std::stoi(process.path().filename());
    }
    return 0;
  }

  /// What the judge prints from a save until it waits for the next.
  [[nodiscard]] std::string round_after(const Started& watching, const std::string& text) const {
    const auto before = watching.out().size();
    write(GetParam().file, text);
    EXPECT_TRUE(eventually([&] { return contains(watching.out().substr(before), "Watching"); }));
    return watching.out().substr(before);
  }
};

TEST_P(KeptCompiler, ServesEachSaveAloneAndDiesWithTheJudge) {
  const auto& [name, file, solution, helper] = GetParam();
  auto watching = start({"run", file, "--watch"});
  ASSERT_TRUE(eventually([&] { return contains(watching.out(), "Watching"); }));
  EXPECT_THAT(watching.out(), HasSubstr("3 of 3 passed"));
  const auto first = compiler();
  ASSERT_NE(first, 0);
  EXPECT_THAT(round_after(watching, solution), HasSubstr("CE ("));
  EXPECT_THAT(round_after(watching, solution + replace_all(helper, "+ 0", "% 2")),
              HasSubstr("2 of 3 passed"));
  EXPECT_EQ(compiler(), first);
  watching.signal(SIGKILL);
  watching.wait();
  EXPECT_TRUE(eventually([&] { return live_processes() == 0; }));
}

const KeptLanguage kept_java{"Java", "a.java",
                             "class Solution { int solution(int n) { return Helper.same(n); } }\n",
                             "class Helper { static int same(int n) { return n + 0; } }\n"};
const KeptLanguage kept_kotlin{"Kotlin", "a.kt",
                               "class Solution { fun solution(n: Int) = Helper.same(n) }\n",
                               "object Helper { fun same(n: Int) = n + 0 }\n"};

INSTANTIATE_TEST_SUITE_P(Languages, KeptCompiler, testing::Values(kept_java, kept_kotlin),
                         row_name);

/// For what is the same in both languages.
class KeptJavaCompiler : public KeptCompiler {};

TEST_P(KeptJavaCompiler, StartsBeforeTheFirstSaveIsReplacedIfKilledAndEndsAtCtrlC) {
  const auto& [name, file, solution, helper] = GetParam();
  EXPECT_EQ(judge({"run", file}).exit, 0);
  EXPECT_EQ(live_processes(), 0);
  auto watching = start({"run", file, "--watch"});
  ASSERT_TRUE(eventually([&] { return contains(watching.out(), "Watching"); }));
  const auto first = compiler();
  ASSERT_NE(first, 0);
  kill(first, SIGKILL);
  EXPECT_THAT(round_after(watching, helper + solution), HasSubstr("3 of 3 passed"));
  watching.signal(SIGINT);
  EXPECT_EQ(watching.wait().exit, 130);
  EXPECT_EQ(live_processes(), 0);
  EXPECT_TRUE(std::filesystem::is_empty(temporary_folder()));
}

INSTANTIATE_TEST_SUITE_P(Languages, KeptJavaCompiler, testing::Values(kept_java), row_name);

}  // namespace
}  // namespace judge::tests
