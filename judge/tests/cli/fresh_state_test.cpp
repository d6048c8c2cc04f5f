// The quick ways to give each call fresh state, held against one process for each input.
#include "engine/built_problem.hpp"
#include "exec/caller.hpp"
#include "store/problem_file.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

struct Stateful {
  const char* name;
  const char* file;
  Isolation settles_on;
  const char* text;
};

constexpr auto reset = Isolation::restore;
constexpr auto renew = Isolation::reload;
constexpr auto once = Isolation::new_process;

const std::vector<Stateful> stateful_files{
    {"Global", "a.cpp", reset, "int calls = 5; int solution(int n) { return n + ++calls; }"},
    {"Static", "a.cpp", reset,
     "#include <map>\nint solution(int n) { static std::map<int, int> seen{{n, 1}}; return "
     "seen.begin()->first + ++seen[3]; }"},
    {"ThreadLocal", "a.cpp", reset,
     "#include <vector>\nthread_local std::vector<int> seen; int solution(int n) { "
     "seen.push_back(n); return seen[0]; }"},
    {"HeapFromInitialiser", "a.cpp", reset,
     "#include <vector>\nstd::vector<int> big(1000000, 1); int solution(int n) { int old = "
     "big[7]++; if (n % 2) big = std::vector<int>(9); return old + n; }"},
    {"Rand", "a.cpp", reset,
     "#include <cstdlib>\nint solution(int n) { return rand() % 1000 + n; }"},
    {"StreamFlags", "a.cpp", reset,
     "#include <iostream>\nint solution(int n) { int old = std::cout.flags(); std::cout << "
     "std::hex << n; return old; }"},
    {"Array80MB", "a.cpp", reset,
     "int big[20000000]; int solution(int n) { int sum = 0; for (int i = 0; i < 9; ++i) sum += "
     "++big[(n * 7919 + i * 1000003) % 50 * 400000 + n % 9 * 2000]; return sum; }"},
    {"UnsetLocal", "a.cpp", reset,
     "int solution(int n) { volatile int local[9000]; return local[100] += n; }"},
    {"CaughtException", "a.cpp", reset,
     "int calls; int solution(int n) { try { throw n + ++calls; } catch (int sum) { return sum; } "
     "}"},
    {"DoubleFree", "a.cpp", renew,
     "#include <cstdlib>\nint solution(int n) { void* volatile p = malloc(8); free(p); if (n % 9 "
     "== 4) free(p); return n; }"},
    {"WildWrite", "a.cpp", reset,
     "int small[4]; int solution(int n) { return ++*(volatile int*)&small[n % 9 == 4 ? 400000000 : "
     "n % 4]; }"},
    {"Threads", "a.cpp", renew,
     "#include <thread>\nint calls; int solution(int n) { std::thread([] { ++calls; }).join(); "
     "return n + calls; }"},
    {"ThreadFromInitialiser", "a.cpp", renew,
     "#include <future>\n#include <unistd.h>\nint calls = (std::thread(pause).detach(), 0); int "
     "solution(int n) { return n + ++calls; }"},
    {"HeapPastItsRange", "a.cpp", renew,
     "#include <cstdlib>\nint calls; int solution(int n) { char* volatile p = (char*)malloc(300 << "
     "20); return n + ++calls + ++p[9]; }"},
    {"Descriptors", "a.cpp", renew,
     "#include <unistd.h>\nint solution(int n) { return n + dup(0); }"},
    {"ScratchFile", "a.cpp", once,
     "#include <cstdio>\nint solution(int n) { FILE* f = fopen(\"log\", \"a\"); fputc('x', f); int "
     "size = ftell(f); fclose(f); return n + size; }"},

    {"JavaScriptLet", "a.js", reset,
     "let calls = 0; const solution = (n) => n + (n > 9 ? ++calls : 0);"},
    {"JavaScriptArray", "a.js", reset,
     "const seen = []; function solution(n) { return seen.push(n); }"},
    {"JavaScriptImplicitGlobal", "a.js", reset,
     "function solution(n) { calls = typeof calls === 'undefined' ? n : calls + 1; return calls; "
     "}"},
    {"JavaScriptTopLevelImplicitGlobal", "a.js", reset,
     "calls = 0; solution = function (n) { return n + ++calls; }"},
    {"JavaScriptClosure", "a.js", reset,
     "const solution = (() => { let calls = 0; return (n) => n + ++calls; })();"},
    {"JavaScriptReplacedFunction", "a.js", reset,
     "function solution(n) {} solution = ((calls) => function solution(n) { return n + ++calls; "
     "})(0);"},
    {"JavaScriptFunctionProperty", "a.js", reset,
     "function solution(n) { return solution.sum = (solution.sum ?? 0) + n; }"},
    {"JavaScriptPatchedBuiltIn", "a.js", renew,
     "function solution(n) { return Math.sum = (Math.sum ?? 0) + n; }"},
    {"JavaScriptPrototype", "a.js", renew,
     "Array.prototype.last = function () { return this.at(-1); }; function solution(n) { return "
     "[n].last(); }"},

    {"PythonGlobal", "a.py", reset,
     "calls = 0\ndef solution(n):\n global calls\n calls += n > 9\n return n + calls"},
    {"PythonList", "a.py", reset, "seen = []\ndef solution(n):\n seen.append(n)\n return seen[0]"},
    {"PythonDefault", "a.py", reset, "def solution(n, seen=[]):\n seen.append(n)\n return seen[0]"},
    {"PythonCache", "a.py", reset,
     "from functools import lru_cache\n@lru_cache\ndef first(): return []\ndef solution(n):\n "
     "first().append(n)\n return first()[0]"},
    {"PythonAttribute", "a.py", reset,
     "def solution(n):\n solution.sum = getattr(solution, 'sum', 0) + n\n return solution.sum"},
    {"PythonRandom", "a.py", renew,
     "import random\nrandom.seed(1)\ndef solution(n): return random.randrange(1000)"},
    {"PythonPatchedModule", "a.py", renew,
     "import math\ndef solution(n):\n math.sum = getattr(math, 'sum', 0) + n\n return math.sum"},

    {"JavaStatics", "a.java", reset,
     "class A { static int calls; static final int[] SEEN = {4}; static final long K = 3; int own; "
     "int solution(int n) { return n + ++calls + ++SEEN[0] + ++own; } }"},
    {"JavaNestedStatics", "a.java", renew,
     "class A { static class B { static int calls = 3; } static int solution(int n) { return n + "
     "++B.calls; } }"},
    {"JavaProperty", "a.java", once,
     "class A { int solution(int n) { return System.setProperty(\"seen\", \"yes\") == null ? n : "
     "-1; } }"},

    {"SwiftGlobals", "a.swift", reset,
     "import Foundation\nvar seen = [4]\nenum K { static var calls = 0 }\nfunc solution(_ n: Int) "
     "-> Int { seen[0] += n; seen.append(n); K.calls += 1; return seen[0] + seen.count + K.calls "
     "}"},
};

class FreshState : public Workspace, public testing::WithParamInterface<Stateful> {};

std::string summary(const Execution& execution) {
  return execution.ending == Ending::returned ? execution.answer : execution.detail;
}

TEST_P(FreshState, BatchesAgreeWithOneProcessPerInput) {
  const auto& stateful = GetParam();
  if (!can_judge(stateful.file)) GTEST_SKIP() << "its language is not installed";
  make_problem("int solution(int n)", "n\tresult\n0\t0\n");
  write(stateful.file, stateful.text);
  const auto problem = load_problem(path(""));
  const Cache cache(path("cache"), 1 << 30);
  const BuiltProblem built(problem, {}, cache, {Recipe(problem, path(stateful.file), {})});
  const auto program = built.compiled.front().program;
  if (!program) FAIL() << built.compiled.front().messages;

  Words inputs(std::string_view(stateful.file).ends_with(".cpp") ? 200 : 16);
  for (std::size_t n = 0; n < inputs.size(); ++n) inputs[n] = "[" + std::to_string(n) + "]";
  Caller caller(*program, {}, Isolation::restore);
  caller.call_each(std::vector<std::string_view>(inputs.begin(), inputs.end()),
                   [&](std::size_t n, const Execution& quick) {
                     EXPECT_EQ(summary(quick), summary(caller.call_fresh(inputs[n]))) << n;
                     EXPECT_TRUE(quick.ending == Ending::returned || n % 9 == 4)
                         << quick.detail << quick.output;
                   });
  EXPECT_EQ(caller.isolation(), stateful.settles_on);
}

INSTANTIATE_TEST_SUITE_P(Files, FreshState, testing::ValuesIn(stateful_files), row_name);

TEST_F(Workspace, ReportsTheSolutionsMemoryAndNotTheJudges) {
  const std::vector<char> ballast(300 << 20, 1);
  const Cache cache(environment["XDG_CACHE_HOME"] + "/judge", 1 << 30);
  const BuiltProblem built(load_problem(source_root), {}, cache);
  const auto execution = Caller(built.require_reference("this test"), {}, Isolation::new_process)
                             .call_fresh("[1,[1,0,0,0,0,0,0,0,0,0,0]]");
  EXPECT_EQ(execution.answer, "[-1]");
  EXPECT_GT(execution.memory_mb, 0.1);
  EXPECT_LT(execution.memory_mb, 10 * ballast.back());
}

}  // namespace
}  // namespace judge::tests
