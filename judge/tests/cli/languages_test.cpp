// JavaScript, Java, Python and Swift, as their authors write them.
#include <fmt/core.h>

#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

struct ForeignFile {
  const char* name;
  const char* file;
  const char* verdict;
  const char* said;
  const char* text;  ///< For `vector<int> solution(vector<int> a)`, which should reverse `a`.
};

const std::vector<ForeignFile> foreign_files{
    {"JavaScriptHabits", "풀이 1.js", "AC", "",
     "#!/usr/bin/env node\r\n// \xBE\xE7\r\nconst solution = (x) => { out = x.reverse(); return "
     "out; };\r\nconsole.log(solution([1]));\r\nif (require.main === module) throw 1; // end"},
    {"JavaScriptStrictExport", "a.js", "AC", "",
     "'use strict'; const fs = require('fs'), values = 1; function solution(a) { return "
     "a.reverse(); } module.exports = solution;"},
    {"JavaScriptUndefined", "a.js", "WA", "Your answer is undefined", "function solution(a) {}"},
    {"JavaScriptFraction", "a.js", "WA", "answer[0] is 2.5, a fraction",
     "function solution(a) { return [2.5, 1]; }"},
    {"JavaScriptSyntax", "a.js", "CE", "a.js:2", "function solution(a) {\n return a +; }"},
    {"JavaScriptNoSolution", "a.js", "CE", "function solution(a)",
     "function solve(a) { return a; }"},
    {"JavaScriptException", "a.js", "RE", "a.js:2: Uncaught TypeError",
     "function solution(a) {\n return a.b.c; }"},
    {"JavaScriptExit", "a.js", "RE", "exit(0)", "function solution(a) { process.exit(0); }"},
    {"JavaScriptStack", "a.js", "RE", "Stack overflow",
     "function solution(a) { return solution(a) + 1; }"},
    {"JavaScriptMemory", "a.js", "MLE", "",
     "function solution(a) { for (;;) a.push(Array(1e5).fill(1)); }"},
    {"JavaScriptLoop", "a.js", "TLE", "", "function solution(a) { for (;;); }"},
    {"JavaScriptPrints", "a.js", "OLE", "",
     "function solution(a) { for (;;) console.log('x'.repeat(999)); }"},

    {"PythonHabits", "풀이 1.py", "AC", "",
     "# -*- coding: cp949 -*-\r\n# \xBE\xE7\r\ndef solution(x):\r\n  x.reverse()\r\n  return "
     "tuple(x)\r\nprint(solution([1]))\r\nif __name__ == '__main__': input()"},
    {"PythonNone", "a.py", "WA", "Your answer is None", "def solution(a): a.reverse()"},
    {"PythonFraction", "a.py", "WA", "a fraction", "def solution(a): return [5 / 2, 1]"},
    {"PythonBool", "a.py", "WA", "answer[1] is true", "def solution(a): return [2, True]"},
    {"PythonSyntax", "a.py", "CE", "\"a.py\", line 2", "def solution(a):\nreturn a"},
    {"PythonNoSolution", "a.py", "CE", "def solution(a)", "def solve(a): return a"},
    {"PythonException", "a.py", "RE", "a.py:2: Uncaught IndexError",
     "def solution(a):\n return a[9]"},
    {"PythonExit", "a.py", "RE", "exit(0)", "def solution(a): exit()"},
    {"PythonStack", "a.py", "RE", "Stack overflow", "def solution(a): return solution(a)"},
    {"PythonMemory", "a.py", "MLE", "", "def solution(a):\n while True: a.append([1] * 100000)"},
    {"PythonLoop", "a.py", "TLE", "│ so far",
     "def solution(a):\n print('so far')\n while True: pass"},
    {"PythonPrints", "a.py", "OLE", "", "def solution(a):\n while True: print('x' * 999)"},

    {"JavaHabits", "풀이 1.java", "AC", "",
     "package a.b; // \xBE\xE7\r\nimport java.util.*;\r\npublic class 양궁 { public static void "
     "main(String[] s) { throw new Error(); }\r\n static List<Integer> solution(int[] x) { return "
     "List.of(x[1], x[0]); } void solution(int k) {} }"},
    {"JavaThreads", "a.java", "AC", "",
     "class Solution { public int[] solution(int[] a) { return "
     "java.util.Arrays.stream(a).parallel().map(x -> 3 - x).toArray(); } }"},
    {"JavaNull", "a.java", "WA", "Your answer is null",
     "class Solution { int[] solution(int[] a) { return null; } }"},
    {"JavaSyntax", "a.java", "CE", "a.java:2: error",
     "class Solution {\n int[] solution(int[] a) { return a } }"},
    {"JavaNoSolution", "a.java", "CE", "public int[] solution(int[] a)",
     "class Solution { int[] solution(String a) { return null; } }"},
    {"JavaException", "a.java", "RE", "a.java:2: Uncaught java.lang.ArrayIndexOutOfBoundsException",
     "class Solution { int[] solution(int[] a) {\n a[9] = 1; return a; } }"},
    {"JavaInitializer", "a.java", "RE", "a.java:2: Uncaught java.lang.ArithmeticException",
     "class Solution { static int z;\n static int y = 1 / z;\n int[] solution(int[] a) { return a; "
     "} }"},
    {"JavaExit", "a.java", "RE", "exit(0)",
     "class Solution { int[] solution(int[] a) { System.exit(0); return a; } }"},
    {"JavaStack", "a.java", "RE", "Stack overflow",
     "class Solution { int[] solution(int[] a) { return solution(a); } }"},
    {"JavaMemory", "a.java", "MLE", "",
     "class Solution { static java.util.List<int[]> all = new java.util.ArrayList<>(); int[] "
     "solution(int[] a) { for (;;) all.add(new int[99999]); } }"},
    {"JavaLoop", "a.java", "TLE", "", "class Solution { int[] solution(int[] a) { for (;;); } }"},
    {"JavaPrints", "a.java", "OLE", "",
     "class Solution { int[] solution(int[] a) { for (;;) System.out.println(\"x\".repeat(999)); } "
     "}"},

    {"SwiftHabits", "풀이 1.swift", "AC", "",
     "import Foundation // \xBE\xE7\r\nfunc solution(numbers x: [Int]) -> [Int] { x.reversed() "
     "}\r\nprint(solution(numbers: [1])) // end"},
    {"SwiftWrong", "a.swift", "WA", "index [0]", "func solution(_ a: [Int]) -> [Int] { a }"},
    {"SwiftSyntax", "a.swift", "CE",
     "a.swift:2:", "func solution(_ a: [Int]) -> [Int] {\n return b }"},
    {"SwiftNoSolution", "a.swift", "CE", "func solution(_ a:[Int]) -> [Int]",
     "func solution(_ a: [Int]) -> String { \"\" }"},
    {"SwiftIndex", "a.swift", "RE", "a.swift:2: Swift runtime failure: Index out of range",
     "func solution(_ a: [Int]) -> [Int] {\n return [a[9]] }"},
    {"SwiftFatalError", "a.swift", "RE", "a.swift:2: Fatal error: oh",
     "func solution(_ a: [Int]) -> [Int] {\n fatalError(\"oh\") }"},
    {"SwiftStack", "a.swift", "RE", "Stack overflow",
     "func solution(_ a: [Int]) -> [Int] { a.isEmpty ? a : solution(a) + a }"},
    {"SwiftMemory", "a.swift", "MLE", "",
     "func solution(_ a: [Int]) -> [Int] { var all = [a]; while all.count > 0 { "
     "all.append(Array(0..<99999 + all.count)) }; return all[0] }"},
    {"SwiftHugeArray", "a.swift", "MLE", "",
     "func solution(_ a: [Int]) -> [Int] { [Int](repeating: 1, count: a[0] << 36) }"},
    {"SwiftLoop", "a.swift", "TLE", "", "func solution(_ a: [Int]) -> [Int] { while true {} }"},
    {"SwiftPrints", "a.swift", "OLE", "",
     "func solution(_ a: [Int]) -> [Int] { while true { print(String(repeating: \"x\", count: "
     "999)) } }"},
};

class ForeignSolution : public Workspace, public testing::WithParamInterface<ForeignFile> {};

TEST_P(ForeignSolution, GetsItsVerdictInPlainWords) {
  const auto& file = GetParam();
  if (!can_judge(file.file)) GTEST_SKIP() << "its language is not installed";
  make_problem("vector<int> solution(vector<int> a)", "a\tresult\n[1,2]\t[2,1]\n");
  write(file.file, file.text);
  const bool loops = file.verdict == std::string("TLE");
  const auto outcome =
      judge({"run", file.file, "--memory-limit", "300", "--time-limit", loops ? "0.3" : "10"});
  EXPECT_THAT(outcome.words(), HasSubstr(std::string(file.verdict) + " ("));
  EXPECT_THAT(outcome.words(), HasSubstr(file.said));
  EXPECT_THAT(outcome.out,
              Not(testing::ContainsRegex("[Rr]unner|judge-source|<judge>|main.swift")));
  EXPECT_EQ(live_processes(), 0);
}

INSTANTIATE_TEST_SUITE_P(Files, ForeignSolution, testing::ValuesIn(foreign_files), row_name);

struct Port {
  const char* name;
  const char* extension;
  const char* starters_return;
  const char* backtracking;
};

class EveryLanguage : public Workspace, public testing::WithParamInterface<Port> {
 protected:
  void SetUp() override {
    if (!can_judge(file_)) GTEST_SKIP() << "its language is not installed";
  }

  const std::string file_ = std::string("mine") + GetParam().extension;
};

TEST_P(EveryLanguage, CarriesEveryTypeThereAndBack) {
  const std::map<std::string, Words> values{
      {"vector<long long>",
       {"[9007199254740993, -9223372036854775808, 9223372036854775807, 5]", "[]"}},
      {"vector<vector<string>>",
       {R"([["한글 😀", "a\"b\\c\n\t\r\u0001", "],[", "12345678901234567890"], [], [""]])"}},
      {"vector<vector<vector<int>>>", {"[[[-2147483648, 2147483647], []], []]"}},
      {"vector<double>", {"[0.1, -2.5e-9, 1e300, 3]"}},
      {"vector<bool>", {"[true, false]"}}};
  for (const auto& [type, cells] : values) {
    std::string table = "a\tb\tc\td\te\tf\tg\tx\tresult\n";
    for (const auto& cell : cells)
      table += fmt::format("1\t-2\t0.5\ttrue\t\"s\"\t[1]\t[[]]\t{0}\t{0}\n", cell);
    shell("rm -rf ./*");
    make_problem(fmt::format("{0} solution(int a, long long b, double c, bool d, string e, "
                             "vector<int> f, vector<vector<int>> g, const {0}& x)",
                             type),
                 table);
    ASSERT_EQ(judge({"start", file_}).exit, 0);
    write(file_, replace_all(read(file_), GetParam().starters_return, "return x"));
    const auto result = report({"run", file_});
    EXPECT_EQ(result["verdict"], "AC") << result;
    EXPECT_EQ(result["cases"][0]["actual"], Json::parse(cells[0]));
  }
}

TEST_P(EveryLanguage, StarterCompilesAndNamesTheNextCommand) {
  EXPECT_THAT(judge({"start", file_}).out, HasSubstr("judge run " + file_ + " --watch"));
  EXPECT_EQ(report({"run", file_, "--tag", "example"})["cases"][0]["diagnosis"], "shape");
  write(file_, "mine");
  EXPECT_EQ(judge({"start", file_}).exit, 2);
  EXPECT_EQ(read(file_), "mine");
}

TEST_P(EveryLanguage, BacktrackingWithGlobalsVerifiesOnAllInputs) {
  write(file_, text_of(GetParam().backtracking));
  const auto result = report({"verify", file_, "--budget", "0"});
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_EQ(result["checked"], 352715);
  EXPECT_EQ(result["notes"], Json::array());
}

INSTANTIATE_TEST_SUITE_P(
    Ports, EveryLanguage,
    testing::Values(Port{"Cpp", ".cpp", "return answer", "solution/alternatives/backtracking.cpp"},
                    Port{"JavaScript", ".js", "return answer", "judge/tests/data/with_state.js"},
                    Port{"Java", ".java", "return answer",
                         "solution/alternatives/Backtracking.java"},
                    Port{"Python", ".py", "return answer", "judge/tests/data/with_state.py"},
                    Port{"Swift", ".swift", "return []", "judge/tests/data/with_state.swift"}),
    row_name);

TEST_F(Workspace, NamesThePackageOfAMissingToolchainAndSkipsItInCompare) {
  write("a.js", "function solution() {}");
  write("b.cpp", text_of("cases/reference.cpp"));
  shell("mkdir tools; for tool in g++ as ld ld.gold; do ln -s $(command -v $tool) tools; done");
  environment["PATH"] = path("tools");
  const auto alone = judge({"run", "a.js"});
  EXPECT_EQ(alone.exit, 2);
  EXPECT_THAT(alone.err, HasSubstr("install the package nodejs"));
  const auto table = report({"compare", "a.js", "b.cpp"});
  EXPECT_EQ(table["ok"], true);
  EXPECT_EQ(table["solutions"][0]["verdict"], "SKIP");
}

}  // namespace
}  // namespace judge::tests
