// What Windows and macOS users meet: Windows drives and line ends, containers, and arm64.
#include <csignal>

#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Platform : public Workspace {
 protected:
  /// Goes through every command, in the shell that `launcher` starts.
  void expect_every_command_to_work(const std::string& launcher = "") {
    make_counting_problem(50);
    write("right.cpp", "int solution(int n) { return n; }");
    write("wrong.cpp", "int solution(int n) { return n == 40 ? 0 : n; }");
    write("past.cpp", "int solution(int n) {\n  int* a = new int[2]{};\n  return n + a[n];\n}");
    write("commands.sh", R"(
      expect() {
        local code=$1 words=$2 said status=0; shift 2
        said=$(judge "$@" 2>&1) || status=$?
        [[ $status == "$code" && $said == *$words* ]] || echo "judge $*: exit $status: $said"
      }
      expect 0 mine.cpp start mine.cpp
      expect 0 'AC (' run right.cpp --html report.html
      expect 0 'AC (' run right.cpp --debug --html report.html
      expect 1 'past.cpp:3:*heap-buffer-overflow' run past.cpp --debug
      expect 0 50 verify right.cpp
      expect 1 'n = 40*WA (' verify wrong.cpp --save
      expect 0 7 try right.cpp 7
      expect 0 8 explain 8
      expect 1 'WA' compare right.cpp wrong.cpp
      expect 0 '' export right.cpp --output alone.cpp
      expect 0 '' case add 9 --name nine
      expect 0 '' case mv nine square
      expect 0 square case list
      expect 0 '' case rm square
      expect 0 '' case gen --count 2
      expect 0 '' case check
      expect 0 '' case strength right.cpp
      expect 0 92341 problems 92341
      expect 0 '' copy archery
      expect 0 '' new count --signature 'int solution(vector<int> a)' --examples counts.txt
      cp stated.json count/cases/problem.json
      expect 0 '' growth count.cpp --problem count
      expect 0 judge cache)");
    write("counts.txt", "a\tresult\n[1, 1]\t2\n");
    write("count.cpp", "#include <vector>\nint solution(std::vector<int> a) { return a.size(); }");
    write("stated.json", R"json({"version": 1, "signature": "int solution(vector<int> a)",
      "inputs": {"a": {"lengths": [[1, 100]], "range": [0, 9]}}})json");
    const auto outcome = shell(launcher + " bash commands.sh");
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_EQ(outcome.out + outcome.err, "");
  }
};

using Docker = Platform;

TEST_F(Docker, EveryCommandWorksUnderItsDefaultProfile) {
  const auto launcher = shell_word(BUILD_ROOT "/bin/as_in_docker");
  ASSERT_THAT(shell(launcher + " setarch --addr-no-randomize true").err,
              HasSubstr("Operation not permitted"));
  expect_every_command_to_work(launcher);
}

// Docker refuses fixed addresses. On a kernel that then picks from 32 bits, about one start in four
// would put the program where the sanitizers of gcc 12 and clang 16 keep their heap.
TEST_F(Docker, ADebugBuildStaysClearOfTheSanitizersHeap) {
  make_problem("long long solution(int n)", "n\tresult\n0\t0\n");
  write("a.cpp", "int global; long long solution(int) { return (long long)&global >> 32; }");
  EXPECT_EQ(report({"run", "a.cpp", "--debug"})["verdict"], "AC");
}

class WindowsDrive : public Platform {
 protected:
  void SetUp() override {
    environment["LD_PRELOAD"] = BUILD_ROOT "/judge/tests/libwindows_drive.so";
    environment["MOCK_DRIVE"] = path("").parent_path();
    ASSERT_EQ(shell("touch a; for try in 'chmod 600 a' 'flock a true' 'ln a b' 'ln -s a b'; do "
                    "$try || echo refused; done; stat -c %a a; rm a")
                  .out,
              "refused\nrefused\nrefused\nrefused\n777\n");
  }
};

TEST_F(WindowsDrive, HoldsAProblemForEveryCommand) { expect_every_command_to_work(); }

TEST_F(WindowsDrive, HoldsTheCacheAndTheTemporaryFolder) {
  make_counting_problem(3);
  use_own_cache();
  write("a.cpp", "int solution(int n) { return n; }");
  write("counted", "#!/bin/sh\necho >>" + shell_word(path("calls").string()) + "\nexec g++ \"$@\"");
  const auto calls_after_run = [&] {
    EXPECT_EQ(report({"run", "a.cpp", "--compiler", "./counted"})["verdict"], "AC");
    return read("calls").size();
  };
  shell("env -u LD_PRELOAD chmod 777 counted; mkdir temporary; sleep 0.05");
  const auto first = calls_after_run();
  EXPECT_EQ(calls_after_run(), first);
  EXPECT_THAT(judge({"cache", "clear"}).out, HasSubstr("The cache is empty."));
  environment["TMPDIR"] = path("temporary");
  EXPECT_EQ(calls_after_run(), 2 * first);
  EXPECT_EQ(calls_after_run(), 2 * first);
}

TEST_F(WindowsDrive, LosesNoCaseToWritersAtOnce) {
  make_counting_problem(50);
  ASSERT_EQ(judge({"case", "add", "3"}).exit, 0);
  EXPECT_EQ(shell("for n in $(seq 10 29); do judge case add $n >/dev/null & done; wait").err, "");
  EXPECT_EQ(Json::parse(read("cases/custom.json"))["cases"].size(), 21U);
}

TEST_F(WindowsDrive, ShowsASaveToWatch) {
  make_counting_problem(3);
  write("a.cpp", "int solution(int n) { return n % 2; }");
  auto watching = start({"run", "a.cpp", "--watch"});
  ASSERT_TRUE(eventually([&] { return contains(watching.out(), "2 of 3 passed"); }));
  write("a.cpp", "int solution(int n) { return n % 3; }");
  EXPECT_TRUE(eventually([&] { return contains(watching.out(), "3 of 3 passed"); }));
  watching.signal(SIGINT);
  EXPECT_EQ(watching.wait().exit, 130);
}

// A judge of one line stands in for the real one, whose build takes a minute.
TEST_F(WindowsDrive, HoldsACheckoutWhoseBuildGoesElsewhere) {
  environment["SOURCE"] = source_root;
  environment["XDG_STATE_HOME"] = temporary_folder();
  write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
    project(judge CXX)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY bin)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/judge ${PROJECT_BINARY_DIR}/link SYMBOLIC)
    add_executable(judge judge/main.cpp))");
  write("judge/main.cpp", "int main() { return 7; }");
  // The script would install one if it saw none.
  write("tools/clang++", "#!/bin/sh\necho 19.1.0");
  shell("unset LD_PRELOAD; cp -r \"$SOURCE/scripts\" .; env chmod -R 777 .");
  const auto* command = "PATH=$PWD/tools:$PATH scripts/judge";
  const auto first = shell(command);
  EXPECT_EQ(first.exit, 7) << first.err;
  EXPECT_THAT(first.err, HasSubstr("so it goes here: " + temporary_folder().string()));
  const auto second = shell(command);
  EXPECT_EQ(second.exit, 7);
  EXPECT_EQ(second.err, "");
}

using WindowsLineEnds = Workspace;

TEST_F(WindowsLineEnds, StayOutOfACheckout) {
  environment["SOURCE"] = source_root;
  environment["HOME"] = path("");
  const auto outcome = shell(R"(
    git init -q origin
    cp -r "$SOURCE"/{.ci,.devcontainer,.gitattributes,CMakeLists.txt,docs,scripts,solution} origin
    git -C origin add .
    git -C origin -c user.name=test -c user.email= commit -qm All
    git clone -q -c core.autocrlf=true origin clone
    diff -rq --exclude=.git origin clone)");
  EXPECT_EQ(outcome.exit, 0) << outcome.words();
}

TEST_F(WindowsLineEnds, DoNoHarmInAUsersOwnRepository) {
  make_counting_problem(50);
  write("a.cpp", "int solution(int n) {\n  return n;\n}\n");
  ASSERT_EQ(shell("find . -type f | xargs sed -i 's/$/\\r/'").exit, 0);
  EXPECT_EQ(judge({"case", "add", "7", "--file", "cases/examples.json"}).exit, 0);
  EXPECT_EQ(report({"run", "a.cpp"})["cases"].size(), 4U);
  EXPECT_EQ(report({"verify", "a.cpp"})["verdict"], "AC");
}

/// These would fail on arm64, if the judge left its compilers as they are.
using Processor = Workspace;

TEST_F(Processor, ComputesAsTheSitesDoes) {
  make_problem("int solution(int n)", "n\tresult\n10\t0\n");
  // With one rounding in place of two, the sum is not zero.
  write("a.cpp",
        "static_assert(char(-1) < 0);\nint solution(int n) { return 0.1 * n - 1.0 != 0; }");
  EXPECT_EQ(report({"run", "a.cpp"})["verdict"], "AC");
}

TEST_F(Processor, EndsADivisionByZero) {
  make_problem("int solution(int n)", "n\tresult\n0\t0\n");
  write("a.c", "int solution(int n) {\n  return 7 / n;\n}");
  const auto result = report({"run", "a.c"});
  EXPECT_EQ(result["verdict"], "RE");
  EXPECT_THAT(result["cases"][0]["message"], HasSubstr("division by zero"));
}

}  // namespace
}  // namespace judge::tests
