// Waiting for a core is never the solution's fault, and never hides that it is slow.
#include <sys/wait.h>

#include <csignal>
#include <list>
#include <thread>

#include "os/meter.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

const Words endless_loop{"/bin/sh", "-c", "while :; do :; done"};

class BusyCores : public Workspace {
 protected:
  void SetUp() override { make_problem("int solution(int n)", "n\tresult\n1\t1\n"); }

  /// Processes, each in a session of its own: the kernel shares cores out by session, so threads
  /// of this test would hardly delay a runner.
  void overload() {
    for (unsigned i = 0; i < 6 * std::thread::hardware_concurrency(); ++i)
      hogs_.emplace_back(endless_loop, Words{}, path(""));
  }

  [[nodiscard]] Json verdict(const std::string& file, const char* seconds) const {
    return report({"run", file, "--time-limit", seconds})["verdict"];
  }

 private:
  std::list<Started> hogs_;
};

const std::string cpp_spin =
    "#include <ctime>\n#include <thread>\n#include <unistd.h>\n"
    "int spin(int ms) { for (auto end = clock() + ms * 1000; clock() < end;) {} return 0; }\n";

TEST_F(BusyCores, TwoHundredRunsAgree) {
  const std::vector<std::array<std::string, 3>> files{
      {"right.cpp", "spin(20); return n;", "AC"},
      {"threaded.cpp", "std::thread(spin, 20).join(); return n;", "AC"},
      {"wrong.cpp", "return -n;", "WA"},
      {"wrong_late.cpp", "spin(20); return -n;", "WA"}};
  for (const auto& [file, body, expected] : files) {
    write(file, std::string(cpp_spin).append("int solution(int n) { ").append(body).append(" }"));
    ASSERT_EQ(verdict(file, "0.1"), expected) << file;
  }
  overload();
  for (std::size_t round = 0; round < 200; ++round) {
    const auto& [file, body, expected] = files[round % files.size()];
    ASSERT_EQ(verdict(file, "0.1"), expected) << file << " in round " << round;
  }
}

TEST_F(BusyCores, SleepStillCounts) {
  write("sleeps.cpp", cpp_spin + "int solution(int n) { usleep(700000); return n; }");
  ASSERT_EQ(verdict("sleeps.cpp", "10"), "AC");
  overload();
  EXPECT_EQ(verdict("sleeps.cpp", "0.1"), "TLE");
}

TEST_F(BusyCores, WaitsBetweenShortSleepsAreNotSleep) {
  overload();
  const os::Process napper({.arguments = endless_loop});
  os::TimeMeter meter(napper.id());
  // It wants a core all the time, except at the moments when the meter looks.
  for (int look = 0; look < 30; ++look) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    kill(napper.id(), SIGSTOP);
    ASSERT_EQ(waitpid(napper.id(), nullptr, WUNTRACED), napper.id());
    meter.sample([] { return false; });
    kill(napper.id(), SIGCONT);
  }
  EXPECT_LT(meter.charged_seconds(), 0.8 * meter.watched_seconds());
}

/// Its top level computes for 200 ms, and its call for 40 ms.
struct SlowStarter {
  const char* name;
  const char* file;
  std::string text;
};

const std::vector<SlowStarter> slow_starters{
    {"Cpp", "a.cpp",
     cpp_spin + "int zero = spin(200); int solution(int n) { return n + spin(40); }"},
    {"JavaScript", "a.js",
     "const used = () => process.cpuUsage().user + process.cpuUsage().system;\n"
     "function spin(ms) { for (const end = used() + ms * 1000; used() < end; ); return 0; }\n"
     "spin(200); const solution = (n) => n + spin(40);"},
    {"Java", "a.java",
     "class Solution { static long used() { return java.lang.management.ManagementFactory"
     ".getThreadMXBean().getCurrentThreadCpuTime(); }\n"
     "static int spin(int ms) { for (long end = used() + ms * 1000000L; used() < end; ); return 0; "
     "}\nSolution() { spin(200); } int solution(int n) { return n + spin(40); } }"},
    {"Python", "a.py",
     "from time import process_time\ndef spin(ms):\n  end = process_time() + ms / 1000\n"
     "  while process_time() < end: pass\n  return 0\n"
     "spin(200)\ndef solution(n): return n + spin(40)"},
};

class BusyStart : public BusyCores, public testing::WithParamInterface<SlowStarter> {};

TEST_P(BusyStart, OnlyTheCallCounts) {
  const auto& [name, file, text] = GetParam();
  if (!can_judge(file)) GTEST_SKIP() << "its language is not installed";
  write(file, text);
  ASSERT_EQ(verdict(file, "10"), "AC");
  overload();
  EXPECT_EQ(verdict(file, "0.2"), "AC");
  EXPECT_EQ(verdict(file, "0.01"), "TLE");
}

INSTANTIATE_TEST_SUITE_P(Files, BusyStart, testing::ValuesIn(slow_starters), row_name);

}  // namespace
}  // namespace judge::tests
