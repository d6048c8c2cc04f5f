// Kills, damaged caches and changed files never change a verdict.
#include <csignal>
#include <thread>

#include "builds/recipe.hpp"
#include "judge/random.hpp"
#include "os/files.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Resilience : public Workspace {
 protected:
  void SetUp() override {
    make_counting_problem(3000);
    write("right.cpp", "int solution(int n) { return n; }");
    write("wrong.cpp", "int solution(int n) { return n == 2 || n == 2000 ? -1 : n; }");
  }

  void expect_true_verdicts() const {
    EXPECT_EQ(report({"run", "right.cpp"})["verdict"], "AC");
    EXPECT_EQ(report({"run", "wrong.cpp"})["verdict"], "WA");
    EXPECT_EQ(report({"verify", "wrong.cpp", "--all"})["failed"], 2);
  }
};

TEST_F(Resilience, KillsAtRandomMomentsLeaveNothingWrong) {
  use_own_cache();
  write("slow.cpp",
        "#include <unistd.h>\nint solution(int n) { usleep(500); if (n == 2900) pause(); return n; "
        "}");
  const std::vector<Words> jobs{{"run", "edited.cpp"},
                                {"verify", "slow.cpp", "--restart"},
                                {"case", "gen", "--count", "40"},
                                {"verify", "wrong.cpp", "--all", "--save"}};
  Random random(6);
  for (std::size_t round = 0; round < 32; ++round) {
    write("edited.cpp", "int solution(int n) { return n; } // " + std::to_string(round));
    auto running = start(jobs[round % jobs.size()]);
    std::this_thread::sleep_for(
        std::chrono::milliseconds(random.below(std::size_t{8} << random.below(8))));
    running.signal(SIGKILL);
    running.wait();
    ASSERT_EQ(judge(round == 8 ? Words{"case", "check"} : Words{"case", "list"}).exit, 0);
  }
  expect_true_verdicts();
  EXPECT_TRUE(eventually([&] { return live_processes() == 0; }));
  EXPECT_EQ(judge({"case", "check"}).exit, 0);
  EXPECT_TRUE(std::filesystem::is_empty(temporary_folder()));
}

TEST_F(Resilience, ADamagedCacheOnlyCostsTime) {
  use_own_cache();
  expect_true_verdicts();
  for (const auto* damage :
       {"truncate -s -9 \"$1\"", "printf 7 | dd of=\"$1\" bs=1 seek=40 conv=notrunc",
        "chmod a-x \"$1\""}) {
    ASSERT_EQ(shell("find cache -type f -exec sh -c " + shell_word(damage) + " _ {} \\;").exit, 0);
    expect_true_verdicts();
  }
}

TEST_F(Resilience, ACacheThatTakesNothingOnlyCostsTime) {
  write("not-a-folder", "");
  environment["XDG_CACHE_HOME"] = path("not-a-folder");
  expect_true_verdicts();
  use_own_cache();
  environment["JUDGE_CACHE_MB"] = "0";
  expect_true_verdicts();
}

TEST_F(Resilience, ATemporaryFolderThatRunsNothingStillGivesAVerdict) {
  if (!can_mount()) GTEST_SKIP() << "namespaces are refused";
  use_own_cache();
  const auto outcome = shell(
      "unshare --map-root-user --mount sh -c 'mount -t tmpfs -o noexec none $TMPDIR && judge run "
      "wrong.cpp'");
  EXPECT_THAT(outcome.words(), HasSubstr("WA (wrong answer): 2 of 3"));
}

TEST_F(Resilience, SeveralJudgesShareOneCacheWhileItIsCleared) {
  use_own_cache();
  const auto outcome = shell(
      "for _ in 1 2 3; do for file in right wrong; do (judge verify $file.cpp >/dev/null || echo "
      "$file $?) & done; judge cache clear >/dev/null; done; wait");
  EXPECT_EQ(outcome.words(), "wrong 1 wrong 1 wrong 1");
  EXPECT_EQ(shell("judge cache clear; judge cache").words().substr(0, 19), "The cache is empty.");
}

TEST_F(Resilience, AChangedHeaderCompilerReferenceOrRuleIsSeen) {
  const auto exit_of = [&](const char* command) {
    return judge({command, "a.cpp", "--compiler", "./cc"}).exit;
  };
  const auto set_compiler = [&](const std::string& flag) {
    write("cc", "#!/bin/sh\nexec g++ " + flag + " \"$@\"\n");
    shell("chmod +x cc; sleep 0.05");
  };
  write("a.cpp", "#include \"my $ step.h\"\nint solution(int n) { return n + STEP + FLAG; }");
  write("my $ step.h", "#define STEP 0");
  set_compiler("-DFLAG=0");
  EXPECT_EQ(exit_of("verify"), 0);
  write("my $ step.h", "#define STEP 1");
  EXPECT_EQ(exit_of("verify"), 1);
  set_compiler("-DFLAG=-1");
  EXPECT_EQ(exit_of("verify"), 0);
  write("cases/reference.cpp", "int solution(int n) { return n % 3000 + n / 2999; }");
  EXPECT_EQ(exit_of("verify"), 1);
  write("cases/rules.cpp", replace_all(read("cases/rules.cpp"), "3000", "2999"));
  EXPECT_EQ(exit_of("verify"), 0);
  write("cases/reference.cpp", "int solution(int) { return 0; }");
  EXPECT_EQ(exit_of("run"), 2);
}

TEST_F(Resilience, PrecompiledHeadersHideNoMissingIncludeAndSurviveDamage) {
  use_own_cache();
  const std::string uses_map = "int solution(int n) { return std::map<int, int>{{0, n}}[0]; }";
  write("a.cpp", "#include <map>\n" + uses_map);
  EXPECT_EQ(judge({"run", "a.cpp"}).exit, 0);
  ASSERT_TRUE(eventually([&] { return shell("ls cache/judge/*/headers.gch").exit == 0; }));
  write("a.cpp", "#include <map>\nstd::set<int> more;\n" + uses_map);
  EXPECT_EQ(report({"run", "a.cpp"})["verdict"], "CE");
  shell("truncate -s 99999 cache/judge/*/headers.gch");
  write("a.cpp", "#include <map>\n\n" + uses_map);
  EXPECT_EQ(judge({"run", "a.cpp"}).exit, 0);
}

TEST_F(Resilience, CompilesOnceWithoutStaticLibrariesOrAnotherLinker) {
  shell("rm cases/reference.cpp cases/rules.cpp");
  write("cc", R"(#!/bin/sh
    echo "$*" >> "${0%/*}/calls"
    case "$*" in *-static* | *-fuse-ld*) exit 1; esac
    exec g++ "$@")");
  write("a.cpp", "int solution(int n) { return n; }\n");
  ASSERT_EQ(shell("chmod +x cc; judge run a.cpp --compiler ./cc").exit, 0);
  EXPECT_EQ(shell("grep -c judge-source calls").out, "1\n");
}

TEST_F(Resilience, EachCompilerTakesItsPrecompiledHeadersAtTheFirstTry) {
  use_own_cache();
  for (const Path& compiler : {Path("g++"), default_tool(main_language()).value_or("g++")}) {
    judge({"cache", "clear"});
    write("cc",
          "#!/bin/sh\necho \"$*\" >> \"${0%/*}/calls\"\nexec " + std::string(compiler) + " \"$@\"");
    write("a.cpp", "#include <vector>\nint solution(int n) { return n; }\n");
    ASSERT_EQ(shell("chmod +x cc; judge run a.cpp --compiler ./cc").exit, 0);
    ASSERT_TRUE(eventually([&] { return shell("ls cache/judge/*/headers.gch").exit == 0; }));
    ASSERT_EQ(shell("rm calls; echo '//' >> a.cpp; judge run a.cpp --compiler ./cc").exit, 0);
    EXPECT_THAT(shell("grep judge-source calls").out,
                testing::MatchesRegex("[^\n]* -include [^\n]*/headers\n"));
  }
}

}  // namespace
}  // namespace judge::tests
