// C++ files as people really write them, and every way in which one can fail.
#include <csignal>

#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

struct CppFile {
  const char* name;
  const char* verdict;
  const char* said;  ///< Part of the report.
  const char* top;
  const char* body;  ///< Of `solution`, which then returns the right answer.

  [[nodiscard]] std::string text() const {
    return with_right_answer(std::string(top) +
                             "\nvector<int> solution(int n, vector<int> info) {\n" + body +
                             "\nreturn solved(n, info); }\n");
  }
};

const std::vector<CppFile> cpp_files{
    {"OwnMain", "AC", "",
     "#include <cstdio>\n#include <cstdlib>\nint main() { puts(\"main\"); abort(); }", ""},
    {"Prints", "AC", "│ [1] │ oh", "#include <iostream>",
     "cout << \"[1]\" << endl; cerr << \"oh\\n\";"},
    {"LargeLocalArray", "AC", "", "",
     "volatile char big[20 << 20]; for (int i = 0; i < 20 << 20; i += 512) big[i] = 1;"},
    {"NamesOfTheCLibrary", "AC", "",
     "int read, write, pause, y1, answer, judge, channel, open, close, poll;",
     "read = write = pause = y1 = 7;"},
    {"Macros", "AC", "",
     "#define size 3\n#define input 1 2\n#define value (\n#define call\n#define Result }\n#define "
     "double int",
     ""},
    {"MissingReturn", "AC", "warning", "int unused(int x) { if (x) return 1; }", ""},
    {"Threads", "AC", "", "#include <thread>", "thread([&] { n += 0; }).join();"},
    {"EndlessLoop", "TLE", "did not return within 0.5 s", "", "while (true) {}"},
    {"EndlessLoopThatCounts", "TLE", "", "volatile int turns;", "while (n > 0) turns = turns + 1;"},
    {"Pause", "TLE", "", "#include <unistd.h>", "pause();"},
    {"PrintsThenLoops", "TLE", "│ so far", "#include <cstdio>",
     "printf(\"so far\"); while (true) {}"},
    {"ChildThenLoop", "TLE", "", "#include <unistd.h>",
     "if (fork() == 0) sleep(1000); while (true) {}"},
    {"LoopBeforeMain", "TLE", "", "int never = [] { while (true) {} return 0; }();", ""},
    {"EndlessRecursion", "RE", "Stack overflow",
     "int dive(volatile int* up) { volatile int here = *up; return dive(&here) + here; }",
     "dive(&n);"},
    {"HugeLocalArray", "RE", "Stack overflow", "",
     "volatile char big[900 << 20]; big[0] = 1; n += big[n];"},
    {"EndlessStrings", "MLE", "200 MB", "#include <string>",
     "vector<string> all; while (true) all.emplace_back(1 << 20, 'x');"},
    {"EndlessMalloc", "MLE", "", "#include <cstdlib>\n#include <cstring>\nvoid* volatile kept;",
     "while (true) memset(kept = malloc(1 << 20), 1, 1 << 20);"},
    {"EndlessUntouchedMalloc", "MLE", "", "#include <cstdlib>\nvoid* volatile kept;",
     "while (true) kept = malloc(1 << 20);"},
    {"OneHugeVector", "MLE", "", "", "vector<long> all(1L << 36); n += all[n];"},
    {"HugeGlobalArray", "MLE", "global", "volatile int big[100000000];", "big[n] = 1;"},
    {"GlobalArrayPast2GB", "MLE", "", "volatile int big[2000000000]; volatile int after;",
     "after = big[n];"},
    {"EndlessPrints", "OLE", "printed more than 8 MB", "#include <cstdio>",
     "while (true) puts(\"again and again and again and again and again\");"},
    {"EndlessFile", "OLE", "64 MB", "#include <cstdio>",
     "static char block[1 << 20]; FILE* f = fopen(\"log\", \"w\"); while (true) fwrite(block, 1, 1 "
     "<< 20, f);"},
    {"Exception", "RE", "std::out_of_range: vector::_M_range_check", "", "vector<int>().at(3);"},
    {"ThrownInt", "RE", "Uncaught int", "", "throw 3;"},
    {"Abort", "RE", "SIGABRT", "#include <cstdlib>", "abort();"},
    {"Exit", "RE", "exit(0)", "#include <cstdlib>", "exit(0);"},
    {"QuickExit", "RE", "exit(0)", "#include <unistd.h>", "_exit(0);"},
    {"DivisionByZero", "RE", "division by zero", "volatile int zero;", "n /= zero;"},
    {"NullPointer", "RE", "null pointer. It printed: │ here",
     "#include <iostream>\nint* volatile nowhere;",
     "ios::sync_with_stdio(false); cout << \"here\"; *nowhere = 1;"},
    {"CrashBeforeMain", "RE", "out_of_range", "int first = vector<int>().at(0);", ""},
    {"ForgedReply", "RE", "descriptor", "#include <unistd.h>",
     "n += write(4, \"hello\\n\", 6); pause();"},
    {"TwoMillionNumbers", "WA", "yours has 2000000", "", "return vector<int>(2000000);"},
    {"MissingInclude", "CE", "mine.cpp:3", "", "map<int, int> seen;"},
    {"MissingBrace", "CE", "expected '}'", "", "if (n) {"},
    {"MissingDefinition", "CE", "undefined reference to 'helper()'", "void helper();", "helper();"},
};

class CppSolution : public Workspace, public testing::WithParamInterface<CppFile> {};

TEST_P(CppSolution, GetsItsVerdictInPlainWords) {
  const auto& file = GetParam();
  write("mine.cpp", file.text());
  const bool loops = file.verdict == std::string("TLE");
  const auto outcome = judge({"run", "mine.cpp", "--case", "example-1", "--memory-limit", "200",
                              "--time-limit", loops ? "0.5" : "10"});
  EXPECT_EQ(outcome.exit, file.verdict == std::string("AC") ? 0 : 1);
  EXPECT_THAT(outcome.words(), HasSubstr(std::string(file.verdict) + " ("));
  EXPECT_THAT(replace_all(outcome.words(), "`helper", "'helper"), HasSubstr(file.said));
  EXPECT_THAT(outcome.out, Not(testing::AnyOf(HasSubstr("<judge>"), HasSubstr("judge_wrapper"),
                                              HasSubstr("judge-source"))));
  EXPECT_LT(split(outcome.out, '\n').size(), 24U) << outcome.out;
  EXPECT_TRUE(eventually([&] { return live_processes() == 0; }));
  EXPECT_TRUE(std::filesystem::is_empty(temporary_folder()));
  EXPECT_EQ(shell("ls").out, "mine.cpp\n") << "no core file";
}

INSTANTIATE_TEST_SUITE_P(Files, CppSolution, testing::ValuesIn(cpp_files), row_name);

class Run : public Workspace {
 protected:
  [[nodiscard]] Json run(const std::string& text, Words flags = {}) const {
    write("mine.cpp", text);
    flags.insert(flags.begin(), {"run", "mine.cpp"});
    return report(flags);
  }

  const std::string correct_ = text_of("solution/alternatives/backtracking.cpp");
};

TEST_F(Run, TakesAConstReferenceAndIntDefinedAsLongLong) {
  EXPECT_EQ(run(replace_all(correct_, "vector<int> info", "const vector<int>& info"))["verdict"],
            "AC");
  EXPECT_EQ(run(replace_all(correct_, "using namespace",
                            "#define int long long\nusing namespace"))["verdict"],
            "AC");
  EXPECT_EQ(run(correct_ + "#define int long long\n")["verdict"], "AC");
}

TEST_F(Run, TakesCp949CrlfAndALastCommentWithoutNewline) {
  EXPECT_EQ(
      run(replace_all("// \xBE\xE7\xB1\xC3\n" + correct_, "\n", "\r\n") + "// \xB3\xA1")["verdict"],
      "AC");
  EXPECT_EQ(run("\xEF\xBB\xBF#include <bits/stdc++.h>\n" + correct_)["verdict"], "AC");
}

TEST_F(Run, TakesAnyFileNameAndPrintsACommandThatWorks) {
  const std::string name = "내 풀이 (1)/-정답 $a 'b\" {kit}.cpp";
  write(name, correct_);
  EXPECT_EQ(judge({"run", name}).exit, 0);
  write(name, text_of("solution/mistakes/draw_as_win.cpp"));
  const auto out = judge({"run", name}).out;
  const auto again = shell("judge run " + std::string(rest_of_line_after(out, "judge run ")));
  EXPECT_EQ(again.exit, 1);
  EXPECT_THAT(again.out, HasSubstr("0 of 1 passed"));
}

TEST_F(Run, FindsIncludesBesideTheFileAndNotBesideItsBuild) {
  write("all.h", correct_);
  write(temporary_folder() / "all.h", "#error another file");
  write("inner/mine.cpp", "#include \"../all.h\"\n");
  EXPECT_EQ(report({"run", "inner/mine.cpp"})["verdict"], "AC");
}

TEST_F(Run, SaysWhichSignatureItWants) {
  for (const auto* text : {"int main() {}",
                           "#include <string>\n#include <vector>\nstd::string solution(int, "
                           "std::vector<int>) { return {}; }",
                           "#include <vector>\nstd::vector<long long> solution(int, "
                           "std::vector<int>) { return {}; }"}) {
    const auto result = run(text);
    EXPECT_EQ(result["verdict"], "CE");
    EXPECT_THAT(result["message"],
                HasSubstr("wants\n    vector<int> solution(int n, vector<int> info)"));
  }
}

TEST_F(Run, WorksWithGcc) {
  EXPECT_EQ(run(correct_, {"--compiler", "g++"})["verdict"], "AC");
  EXPECT_EQ(report({"verify", "mine.cpp", "--compiler", "g++", "--budget", "0"})["verdict"], "AC");
  EXPECT_EQ(run(with_right_answer("vector<int> solution(int, vector<int>) { while (true) {} }"),
                {"--compiler", "g++", "--time-limit", "0.1"})["verdict"],
            "TLE");
  EXPECT_THAT(run("int f() {}\nint x = y;", {"--compiler", "g++"})["message"],
              testing::StartsWith("mine.cpp:2:9: error"));
  write("mine.cpp", correct_);
  const auto debugged =
      judge({"run", "mine.cpp", "--compiler", "g++", "--debug", "--case", "example-1"});
  EXPECT_EQ(debugged.exit, 0);
  EXPECT_THAT(debugged.words(), Not(HasSubstr("warning")));
}

TEST_F(Run, TakesTheNewestClangAndWithoutOneGcc) {
  make_problem("int solution(int n)", "n\tresult\n1\t0");
  write("a.cpp",
        "#ifndef VERSION\n#define VERSION 0\n#endif\nint solution(int) { return VERSION; }");
  shell("mkdir tools; for tool in g++ as ld objcopy; do ln -s $(command -v $tool) tools; done");
  const auto answer_after = [&](const std::string& name, int version) {
    if (!name.empty()) {
      // It drops the flags that only clang has.
      write("tools/" + name,
            "#!/bin/bash\nexec g++ -DVERSION=" + std::to_string(version) + " ${@/-fpch-*}\n");
      shell("chmod +x tools/" + name);
    }
    return shell("PATH=$PWD/tools " + judge_program().string() + " run a.cpp --json")
        .json()["cases"][0]["actual"];
  };
  EXPECT_EQ(answer_after("", 0), 0);
  EXPECT_EQ(answer_after("clang++", 14), 14);
  EXPECT_EQ(answer_after("clang++-19", 19), 19);
  EXPECT_EQ(answer_after("clang++-16", 16), 19);
}

TEST_F(Run, GivesANewProblemTwoGigabytes) {
  make_problem("int solution(int n)", "n\tresult\n1300\t1");
  EXPECT_EQ(run("#include <vector>\nchar* volatile seen;\nint solution(int n) { "
                "std::vector<char> all(long{n} << 20, 1); seen = all.data(); return seen[n]; }")
                ["verdict"],
            "AC");
}

TEST_F(Run, RefusesADefineThatNamesNoMacro) {
  write("mine.cpp", correct_);
  const auto outcome = judge({"run", "mine.cpp", "--define", "2 x=1"});
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.words(), HasSubstr("`2 x` is no name for a macro"));
}

TEST_F(Run, BlamesABrokenCompilerAndNotTheSolution) {
  write("mine.cpp", correct_);
  EXPECT_EQ(judge({"run", "mine.cpp", "--compiler", "false"}).exit, 2);
  EXPECT_EQ(judge({"run", "mine.cpp", "--compiler", "no-such-compiler"}).exit, 2);
}

TEST_F(Run, KeepsStrayBytesAndEscapesOutOfTheTerminal) {
  const auto result =
      run(with_right_answer("#include <cstdio>\nvector<int> solution(int, vector<int>) { "
                            "printf(\"\\xff\\x1b[2J\"); return {}; }"));
  EXPECT_EQ(result["cases"][0]["output"], "\uFFFD\x1b[2J");
  const auto out = judge({"run", "mine.cpp"}).out;
  EXPECT_THAT(out, Not(HasSubstr("\x1b")));
  EXPECT_EQ(first_non_utf8(out), std::nullopt);
}

TEST_F(Run, MeasuresTheCallAndItsOwnMemory) {
  const auto result =
      run(with_right_answer("#include <unistd.h>\nint slow_start = usleep(200000);\n"
                            "vector<int> solution(int n, vector<int> info) { { vector<char> held(n "
                            "<< 23, 1); usleep(held[n] * 20000); } return solved(n, info); }"),
          {"--case", "example-1", "--case", "example-2"});
  EXPECT_NEAR(result["cases"][0]["memory_mb"], 42, 3);
  EXPECT_NEAR(result["cases"][1]["memory_mb"], 10, 3);
  EXPECT_GE(result["cases"][1]["time_ms"], 20);
}

TEST_F(Run, SkipsTheRestAfterATimeOutUnlessToldToKeepGoing) {
  const auto text = with_right_answer(
      "vector<int> solution(int n, vector<int> info) { while (n == 5) {} return solved(n, info); "
      "}");
  const Words flags{"--tag", "example", "--jobs", "1", "--time-limit", "0.1"};
  const auto stopped = run(text, flags);
  EXPECT_EQ(stopped["verdict"], "TLE");
  EXPECT_EQ(stopped["cases"][1]["verdict"], "SKIP");
  auto going = flags;
  going.emplace_back("--keep-going");
  EXPECT_EQ(run(text, going)["passed"], 3);
}

TEST_F(Run, LeavesNothingAfterCtrlC) {
  write("mine.cpp",
        with_right_answer(
            "#include <cstdio>\n#include <unistd.h>\nvector<int> solution(int, vector<int>) { if "
            "(fork() == 0) sleep(1000); fopen(\"begun\", \"w\"); while (true) {} }"));
  auto running = start({"run", "mine.cpp", "--time-limit", "1000"});
  ASSERT_TRUE(eventually([&] { return shell("ls $TMPDIR/.judge*/begun").exit == 0; }));
  running.signal(SIGINT);
  EXPECT_EQ(running.wait().exit, 130);
  EXPECT_TRUE(eventually([&] { return live_processes() == 0; }));
  EXPECT_TRUE(std::filesystem::is_empty(temporary_folder()));
}

TEST_F(Run, ExplainsATieBreakOnOneScreen) {
  const auto outcome = judge({"run", source_root / "solution/mistakes/visiting_order.cpp"});
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out, HasSubstr(R"(
    n = 7, info = [0,0,0,0,0,2,0,2,1,1,1]

    ring      10  9  8  7  6  5  4  3  2  1  0   Ryan  Apeach  margin
    Apeach     .  .  .  .  .  2  .  2  1  1  1
    expected   1  1  1  1  1  .  1  .  .  .  1     44      11     +33
    yours      1  1  1  1  1  .  .  .  2  .  .     42       9     +33
                                             ^
    Same margin, so the lowest ring decides: ring 0 needs 1 arrow, yours has 0.
)"));
  EXPECT_LE(split(outcome.out, '\n').size(), 23U);
}

TEST_F(Run, DebugNamesTheLineOfUndefinedBehaviour) {
  const std::map<std::string, std::string> findings{
      {"info[11] = 0;", "Index out of range"},
      {"n += 2147483647;", "signed integer overflow"},
      {"int* p = new int[2]; delete[] p; n = *p;", "heap-use-after-free"}};
  for (const auto& [statement, finding] : findings) {
    const auto result =
        run("#include <vector>\nstd::vector<int> solution(int n, std::vector<int> info) {\n" +
                statement + "\nreturn {-1}; }",
            {"--debug", "--case", "example-2"});
    EXPECT_EQ(result["verdict"], "RE");
    EXPECT_THAT(result["cases"][0]["message"],
                testing::AllOf(HasSubstr("mine.cpp:3: "), HasSubstr(finding)));
    EXPECT_EQ(result["cases"][0]["output"], "");
  }
}

TEST_F(Run, StudiesACrashAndOpensItInGdb) {
  const auto study =
      run("#include <vector>\nstd::vector<int> solution(int n, std::vector<int> info) {\nreturn "
          "{info[n << 26]}; }")["crash_study"];
  EXPECT_THAT(study["finding"], HasSubstr("mine.cpp:3: Index out of range"));
  if (!is_installed("gdb")) GTEST_SKIP() << "gdb is not installed";
  EXPECT_THAT(shell(study["gdb_command"]).words(),
              testing::ContainsRegex("solution \\(n=1, .*mine.cpp:3"));
}

}  // namespace
}  // namespace judge::tests
