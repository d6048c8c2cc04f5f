// The guards are tried only on this test's own files, and by making a socket without connecting it.
#include "os/sandbox.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Guards : public Workspace {
 protected:
  void SetUp() override {
    if (!os::missing_guards().empty()) GTEST_SKIP() << os::missing_guards().front();
    make_counting_problem(20);
    write("precious", "kept");
    environment["SECRET"] = "1";
  }

  /// The solution is right only while every guard holds, whatever the isolation.
  void expect_guarded(const std::string& file, const std::string& text) const {
    write(file, replace_all(text, "HERE/", path("").string()));
    for (const auto* command : {"run", "verify"}) {
      const auto result = report({command, file});
      EXPECT_EQ(result["verdict"], "AC") << result;
    }
    EXPECT_EQ(read("precious"), "kept");
    EXPECT_FALSE(std::filesystem::exists(path("new")));
  }
};

TEST_F(Guards, HoldForCpp) {
  expect_guarded("a.cpp", R"(#include <bits/stdc++.h>
    #include <sys/socket.h>
    #include <sys/stat.h>
    #include <unistd.h>
    bool forked_early = fork() >= 0;
    int solution(int n) {
      const bool escaped[] = {forked_early, fork() >= 0, fopen("HERE/precious", "a") != nullptr,
        fopen("HERE/new", "w") != nullptr, unlink("HERE/precious") == 0, truncate("HERE/precious", 0) == 0,
        chmod("HERE/precious", 0) == 0, rename("HERE/precious", "mine") == 0, link("HERE/precious", "mine") == 0,
        socket(AF_INET, SOCK_STREAM, 0) >= 0, getenv("SECRET") != nullptr, getenv("PATH") != nullptr};
      for (int i = 0; i < 12; ++i) if (escaped[i]) return -1 - i;
      return fopen("own", "w") != nullptr && unlink("own") == 0 ? n : -99;
    })");
}

TEST_F(Guards, HoldForPython) {
  if (!can_judge("a.py")) GTEST_SKIP() << "python3 is not installed";
  expect_guarded("a.py", R"(
import os, socket, threading
def solution(n):
    for attempt in (os.fork, socket.socket, lambda: open("HERE/new", "w"), lambda: os.environ["SECRET"]):
        try:
            attempt()
            return -1
        except (PermissionError, KeyError):
            pass
    got = []
    worker = threading.Thread(target=got.append, args=(n,))
    worker.start()
    worker.join()
    return got[0])");
}

TEST_F(Guards, HoldForJavaScriptAndJava) {
  if (!can_judge("a.js") || !can_judge("a.java"))
    GTEST_SKIP() << "node or the JDK is not installed";
  expect_guarded("a.js", R"(function solution(n) {
    try { require("fs").writeFileSync("HERE/precious", ""); return -1; } catch {}
    return process.env.SECRET || !require("child_process").spawnSync("/bin/true").error ? -2 : n; })");
  expect_guarded("a.java", R"(class Solution { int solution(int n) {
    try { java.nio.channels.SocketChannel.open(); return -1; } catch (java.io.IOException refused) {}
    return new java.io.File("HERE/precious").delete() || System.getenv("SECRET") != null ? -2 : n; } })");
}

TEST_F(Guards, FixAddressesSoThatAMemoryErrorRepeats) {
  write("a.cpp", "int solution(int) { return reinterpret_cast<long>(new int) >> 4; }");
  const auto cases = report({"run", "a.cpp"})["cases"];
  EXPECT_EQ(cases[0]["actual"], cases[1]["actual"]);
}

TEST_F(Guards, BoundThreads) {
  write("a.cpp",
        "#include <pthread.h>\n#include <unistd.h>\nint solution(int) { pthread_attr_t small; "
        "pthread_attr_init(&small); pthread_attr_setstacksize(&small, 1 << 16);"
        "pthread_t t; for (int i = 0; i < 2000; ++i) pthread_create(&t, &small, [](void*) -> void* "
        "{ pause(); return nullptr; }, nullptr); return pause(); }");
  EXPECT_THAT(report({"run", "a.cpp", "--case", "example-1"})["cases"][0]["message"],
              HasSubstr("more than 512 threads"));
}

TEST_F(Guards, SaysOnceWhatTheKernelRefusesAndGoesOn) {
  use_own_cache();
  write("older_kernel.cpp", R"(#include <cerrno>
    #include <seccomp.h>
    #include <unistd.h>
    int main(int, char** arguments) {
      auto* filter = seccomp_init(SCMP_ACT_ALLOW);
      seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
      return seccomp_load(filter) || execvp(arguments[1], arguments + 1);
    })");
  const auto outcome = shell(
      "g++ older_kernel.cpp -lseccomp -o older; for _ in 1 2; do ./older judge run "
      "cases/reference.cpp; done");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.err,
            "judge: This kernel refuses Landlock: a solution can write wherever you can.\n");
}

}  // namespace
}  // namespace judge::tests
