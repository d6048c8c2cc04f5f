// The guards that no language changes. Each language's parts.txt has a solution for the others.
#include <linux/landlock.h>
#include <sys/personality.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>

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
  const int usual = personality(ADDR_NO_RANDOMIZE);
  if (usual < 0) GTEST_SKIP() << "Docker refuses that";
  personality(usual);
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

TEST_F(Guards, BoundThreadsInTheChildOfARunnerThatForks) {
  if (!can_judge("a.py")) GTEST_SKIP() << "Python is not installed";
  write("a.py", R"(import _thread, time
def solution(n):
  _thread.stack_size(1 << 18)
  for _ in range(600): _thread.start_new_thread(time.sleep, (9,))
  time.sleep(0.2)
  return n)");
  EXPECT_THAT(report({"run", "a.py", "--case", "example-1"})["cases"][0]["message"],
              HasSubstr("more than 512 threads"));
}

TEST_F(Guards, GiveEachProcessAnEmptyScratchFolder) {
  write("a.cpp", R"(#include <sys/stat.h>
    int solution(int n) { return mkdir("left", 0700) == 0 ? n : -1; })");
  EXPECT_EQ(report({"run", "a.cpp", "--jobs", "1"})["verdict"], "AC");
  EXPECT_EQ(shell("find \"$TMPDIR\" -name left").out, "");
}

TEST_F(Guards, CountFilesThatNoFolderShows) {
  if (!can_judge("a.py")) GTEST_SKIP() << "Python is not installed";
  write("a.py", R"(import tempfile, time
def solution(n):
  files = [tempfile.TemporaryFile() for _ in range(6 * n + 1)]
  for file in files: file.write(bytes(30 << 20))
  time.sleep(0.2)
  return n)");
  EXPECT_EQ(report({"run", "a.py", "--case", "example-1"})["verdict"], "AC");
  EXPECT_EQ(report({"run", "a.py", "--case", "example-2"})["verdict"], "OLE");
}

TEST_F(Guards, LetASolutionCopyItsOwnFilesButChangeNoOtherFile) {
  write("precious", "kept");
  const auto state = [&] { return shell("stat -c '%a %y' precious").out; };
  const auto before = state();
  const std::map<std::string, std::string> copiers{{"a.py", R"(import os, pathlib, shutil
def solution(n):
  os.mkdir("d"); pathlib.Path("d/a").touch()
  shutil.copy("d/a", "d/b"); shutil.copy2("d/a", "d/c"); shutil.copytree("d", "e")
  other = os.open("HERE", os.O_RDONLY)
  os.fchmod(other, 0); os.utime(other, (0, 0))
  try: os.chmod("HERE", 0)
  except PermissionError: return n + len(os.listdir("e")) - 3)"},
                                                   {"a.js", R"(const fs = require("fs");
function solution(n) { fs.writeFileSync("a", `${n}`); fs.copyFileSync("a", "b"); return +fs.readFileSync("b"); })"},
                                                   {"a.cpp", R"(#include <filesystem>
#include <fstream>
int solution(int n) { std::ofstream("a") << n; return n * std::filesystem::copy_file("a", "b"); })"}};
  for (const auto& [file, text] : copiers) {
    if (!can_judge(file)) continue;
    write(file, replace_all(text, "HERE", path("precious").string()));
    const auto result = report({"run", file, "--case", "example-2"});
    EXPECT_EQ(result["verdict"], "AC") << result;
  }
  EXPECT_EQ(state(), before);
}

struct Kernel {
  std::string name;
  int landlock;  ///< Its version; 0 for none.
  bool seccomp;
  std::string open;  ///< The attempts that succeed.
  std::string warning;
};

std::ostream& operator<<(std::ostream& stream, const Kernel& kernel) {
  return stream << kernel.name;
}

/// The attempts are aimed at this test's own file and socket, and at the judge that it starts.
class GuardsOn : public Guards, public testing::WithParamInterface<Kernel> {
 protected:
  void SetUp() override {
    if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) <
        GetParam().landlock)
      GTEST_SKIP() << "this kernel is older still";
    Guards::SetUp();
    environment["LD_PRELOAD"] = BUILD_ROOT "/judge/tests/libolder_kernel.so";
    environment["MOCK_LANDLOCK"] = std::to_string(GetParam().landlock);
    if (!GetParam().seccomp) environment["MOCK_NO_SECCOMP"] = "1";
  }

  [[nodiscard]] os::Descriptor listen_at(const Path& name) const {
    os::Descriptor listener(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    sockaddr_un address{.sun_family = AF_UNIX};
    path(name).string().copy(address.sun_path, sizeof address.sun_path - 1);
    EXPECT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
    return listener;
  }
};

TEST_P(GuardsOn, HoldOrAreSaidToBeMissing) {
  write("precious", "kept");
  const auto listener = listen_at("socket");
  write("table.txt", "folder\tresult\n\"" + path("").string() + "\"\t\"\"\n");
  ASSERT_EQ(judge({"new", "tries", "--signature", "string solution(string folder)", "--examples",
                   "table.txt"})
                .exit,
            0);
  const auto result =
      report({"run", source_root / "judge/tests/data/attempts.cpp", "--problem", "tries"});
  EXPECT_EQ(result["cases"][0]["actual"], GetParam().open) << result;
  if (GetParam().warning.empty()) {
    EXPECT_EQ(read("precious"), "kept");
  }
}

TEST_P(GuardsOn, SayOnceWhatIsMissing) {
  use_own_cache();
  // The guards are named before anything is built, so the file need not exist.
  const auto warnings = [&] {
    const auto said = judge({"run", "absent.cpp"}).err;
    return said.substr(0, said.rfind("judge: "));
  };
  const auto& warning = GetParam().warning;
  const auto expected = warning.empty() ? "" : "judge: This kernel refuses " + warning + "\n";
  EXPECT_EQ(warnings(), expected);
  EXPECT_EQ(warnings(), "");
  judge({"cache", "clear"});
  EXPECT_EQ(warnings(), expected);
}

INSTANTIATE_TEST_SUITE_P(
    Kernels, GuardsOn,
    testing::Values(
        Kernel{"Landlock1", 1, true, "signal own-file own-pair"},
        Kernel{"Landlock2", 2, true, "signal own-file own-move own-pair"},
        Kernel{"Landlock3", 3, true, "signal own-file own-move own-pair"},
        Kernel{"Landlock4", 4, true, "signal own-file own-move own-pair"},
        Kernel{"Landlock5", 5, true, "signal own-file own-move own-pair"},
        Kernel{"Landlock6", 6, true, "own-file own-move own-pair"},
        Kernel{"NoLandlock", 0, true,
               // Root's solution has fewer capabilities than its judge, which is guard enough.
               std::string("write create link move ") + (geteuid() == 0 ? "" : "environment ") +
                   "signal own-file own-move own-pair",
               "Landlock: a solution can write wherever you can, and reach into your other "
               "processes."},
        Kernel{"Landlock2NoSeccomp", 2, false,
               "truncate open-truncating openat-truncating openat2-truncating open-for-ioctl mode "
               "times flags socket send send-raw connect fork limits signal own-file own-move "
               "own-pair",
               "seccomp: a solution can open sockets, start processes that escape its limits, and "
               "empty your files or change their attributes."},
        Kernel{
            "Landlock6NoSeccomp", 6, false,
            "mode times flags socket send send-raw connect fork limits own-file own-move own-pair",
            "seccomp: a solution can open sockets, start processes that escape its limits, and "
            "change your files' attributes."}),
    row_name);

}  // namespace
}  // namespace judge::tests
