// What only Python has, and a row of data cannot say.
#include "builds/builder.hpp"
#include "exec/guarded_program.hpp"
#include "store/problem_file.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Python : public Workspace {
 protected:
  void SetUp() override {
    if (!can_judge("a.py")) GTEST_SKIP() << "Python is not installed";
    make_counting_problem(20);
  }

  /// Runs the judge on a terminal of its own, where `typed` is waiting to be read.
  std::string on_terminal(const std::string& arguments, const std::string& typed) {
    write("typed", typed);
    return shell(R"(python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' judge )" + arguments +
                 " <typed")
        .words();
  }
};

TEST_F(Python, BlamesItsOwnVersionForAFixedLimitOnRecursion) {
  write("a.py", R"(import functools, sys
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def down(n): return down(n - 1) if n else 0
def solution(n): return n + down(50000))");
  const auto version =
      shell(R"(python3 -c 'import sys; print(*sys.version_info[:2], sep=".", end="")')").out;
  const bool limited = version == "3.12" || version == "3.13";
  EXPECT_THAT(judge({"try", "a.py", "1"}).words(),
              HasSubstr(limited ? "Python " + version + " has a fixed limit" : "AC"));
}

TEST_F(Python, ImportsWhatPipInstalledForTheUser) {
  environment["HOME"] = path("home");
  if (shell("python3 -m site --user-site").exit != 0) GTEST_SKIP() << "it has no user's packages";
  write(Path(trim(shell("python3 -m site --user-site").out)) / "installed.py", "ZERO = 0");
  write("a.py", "import installed\ndef solution(n): return n + installed.ZERO");
  EXPECT_EQ(judge({"run", "a.py"}).exit, 0);
}

TEST_F(Python, DrawsAtTheTopLevelAnewForEachCallInASharedProcess) {
  write("a.py", "import random\nDRAWN = random.getrandbits(60)\ndef solution(n): return DRAWN");
  const auto [program, messages, lacks_solution] =
      build({load_problem(path("")), path("a.py"), {}}, Cache(shared_cache / "judge", 1 << 30));
  if (!program) FAIL() << messages.english();
  const auto runnable = guarded(*program);
  const auto exchange = runnable->start(Isolation::restore, {})->ask("[1]\n[1]\n", 2, 60, {});
  ASSERT_EQ(exchange.replies.size(), 2U);
  EXPECT_NE(exchange.replies[0].answer, exchange.replies[1].answer);
}

TEST_F(Python, StopsAtABreakpointUnderTryOnATerminal) {
  write("a.py", "def solution(n):\n  twice = 2 * n\n  breakpoint()\n  return n\n");
  // The time at the prompt does not count.
  const auto screen =
      on_terminal("try a.py 21 --time-limit 1",
                  "p f'twice is {twice}'\n!import time; time.sleep(1.1)\nlist\ncontinue\n");
  EXPECT_THAT(screen, HasSubstr("twice is 42"));
  EXPECT_THAT(screen, HasSubstr("twice = 2 * n"));
  EXPECT_THAT(screen, HasSubstr("AC"));
  EXPECT_THAT(judge({"try", "a.py", "21"}).words(), HasSubstr("on a terminal"));
}

TEST_F(Python, KeepsTheTimeLimitOfACallThatMeetsNoBreakpoint) {
  write("a.py", "def solution(n):\n  while n: pass\n  breakpoint()\n");
  EXPECT_THAT(on_terminal("try a.py 1 --time-limit 0.1", ""), HasSubstr("TLE"));
}

}  // namespace
}  // namespace judge::tests
