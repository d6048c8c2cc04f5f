// Waiting for a core is never the solution's fault, and never hides that it is slow.
#include <sys/wait.h>

#include <csignal>
#include <list>
#include <thread>

#include "os/meter.hpp"
#include "tests/support/rows.hpp"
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

TEST_F(BusyCores, TwoHundredCallsAgree) {
  std::string table = "n\tresult\n";
  for (int n = 1; n <= 50; ++n) table += std::to_string(n) + '\t' + std::to_string(n) + '\n';
  shell("rm -r cases solution");
  make_problem("int solution(int n)", table);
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
  for (const auto& [file, body, expected] : files) {
    const auto cases = report({"run", file, "--time-limit", "0.1", "--jobs", "8"})["cases"];
    ASSERT_EQ(cases.size(), 50U);
    for (const auto& result : cases) ASSERT_EQ(result["verdict"], expected) << file;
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

// Each top level computes for 200 ms, and each call for 40 ms.
TEST_F(BusyCores, OnlyTheCallCountsInEveryLanguage) {
  Words files;
  std::list<Started> builds;
  for (const auto& row : rows_of("parts", "slow-start")) {
    if (!can_judge(row.file())) continue;
    write(files.emplace_back(row.file()), row.text);
    builds.push_back(start({"run", row.file(), "--json"}));
  }
  for (auto& building : builds) ASSERT_EQ(building.wait().json()["verdict"], "AC");
  overload();
  std::list<std::pair<Started, std::string>> runs;
  for (const auto& file : files) {
    for (const auto& [seconds, expected] : {std::pair("0.2", "AC"), std::pair("0.01", "TLE")})
      runs.emplace_back(start({"run", file, "--time-limit", seconds, "--json"}), expected);
  }
  for (auto& [running, expected] : runs) {
    const auto result = running.wait().json();
    EXPECT_EQ(result["verdict"], expected) << result["file"];
  }
}

}  // namespace
}  // namespace judge::tests
