// The guards that no language changes. Each language's parts.txt has a solution for the others.
#include "os/sandbox.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Guards : public Workspace {
 protected:
  void SetUp() override {
    if (!os::missing_guards().empty()) GTEST_SKIP() << os::missing_guards().front();
    make_counting_problem(20);
  }
};

TEST_F(Guards, FixAddressesSoThatAMemoryErrorRepeats) {
  write("a.cpp", "int solution(int) { return reinterpret_cast<long>(new int) >> 4; }");
  const auto cases = report({"run", "a.cpp"})["cases"];
  ASSERT_TRUE(cases[0]["actual"].is_number()) << cases;
  EXPECT_EQ(cases[0]["actual"], cases[1]["actual"]);
  EXPECT_EQ(cases[0]["actual"], report({"run", "a.cpp"})["cases"][2]["actual"]);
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
