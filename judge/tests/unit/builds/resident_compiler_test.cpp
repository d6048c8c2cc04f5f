#include "builds/resident_compiler.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "os/files.hpp"
#include "os/interrupt.hpp"

namespace judge::tests {
namespace {

/// Runs each request as a command. $served counts the earlier ones.
constexpr const char* shell_compiler = R"(
for ((served = 0; ; served++)); do
  read -r -d '' command <&3 && read -r -d '' <&3 || exit
  if eval "$command"; then printf 0 >&4; else printf 1 >&4; fi
done)";

class ResidentCompilerTest : public testing::Test {
 protected:
  [[nodiscard]] CompileRequest request(const std::string& command, const Path& folder = "a") const {
    os::write_file(folder_.path() / folder / "source", folder.string());
    return {.start = {"/bin/bash", "-c", shell_compiler},
            .words = {command},
            .folder = folder_.path() / folder};
  }

  [[nodiscard]] std::string served_by(ResidentCompiler& compiler) const {
    return compiler.compile(request("printf $served")).text;
  }

  /// Cancels the request as a save does, once the compiler has it.
  void abandon(ResidentCompiler& compiler, const std::string& command) const {
    auto abandoned = request("until [[ -e ../saved ]]; do sleep 0.01; done; " + command);
    abandoned.on_wait = [] { os::set_cancelled(true); };
    EXPECT_THROW(compiler.compile(abandoned), Interrupted);
    os::set_cancelled(false);
    os::write_file(folder_.path() / "saved", "");
  }

  os::Scratch folder_;
};

TEST_F(ResidentCompilerTest, OutlivesTheThreadThatStartedItButNotItsOwner) {
  pid_t id = 0;
  {
    ResidentCompiler compiler;
    std::thread([&] { id = std::stoi(compiler.compile(request("echo $$")).text); }).join();
    EXPECT_FALSE(compiler.compile(request("false")).succeeded);
    EXPECT_EQ(served_by(compiler), "2");
  }
  EXPECT_NE(kill(id, 0), 0);
}

TEST_F(ResidentCompilerTest, ShowsEachRequestOnlyItsOwnFiles) {
  ResidentCompiler compiler;
  EXPECT_TRUE(compiler.compile(request("cp source first")).succeeded);
  EXPECT_EQ(compiler.compile(request("ls; cp source second", "b")).text, "source\n");
  EXPECT_EQ(os::try_read(folder_.path() / "a/first"), "a");
  EXPECT_EQ(os::try_read(folder_.path() / "b/second"), "b");
  EXPECT_FALSE(os::try_read(folder_.path() / "b/first"));
}

TEST_F(ResidentCompilerTest, AsksANewCompilerWhenAUsedOneEndsOrHangs) {
  ResidentCompiler compiler({.seconds = 2});
  std::ignore = served_by(compiler);
  for (const std::string fault : {"exit 0", "exit 1", "kill -KILL $$", "sleep 1000"}) {
    const auto completed =
        compiler.compile(request("((served == 0)) || { echo worn out; " + fault + "; }"));
    EXPECT_TRUE(completed.succeeded) << fault;
    EXPECT_EQ(completed.text, "") << fault;
  }
}

TEST_F(ResidentCompilerTest, ReportsTheEndOfANewCompiler) {
  ResidentCompiler compiler;
  const auto ended = compiler.compile(request("echo broken; exit 0"));
  EXPECT_FALSE(ended.succeeded);
  EXPECT_EQ(ended.text, "broken\n");
  EXPECT_TRUE(compiler.compile(request("kill -KILL $$")).killed);
  EXPECT_TRUE(ResidentCompiler({.seconds = 0.1}).compile(request("sleep 1000")).killed);
}

TEST_F(ResidentCompilerTest, StaysWarmAfterASaveAndDropsTheOldResult) {
  ResidentCompiler compiler;
  abandon(compiler, "echo old; touch old; false");
  const auto completed = compiler.compile(request("ls; echo $served", "b"));
  EXPECT_TRUE(completed.succeeded);
  EXPECT_EQ(completed.text, "source\n1\n");
}

TEST_F(ResidentCompilerTest, DoesNotWaitLongForAnAbandonedRequest) {
  ResidentCompiler compiler({.abandoned_seconds = 0.1});
  abandon(compiler, "sleep 1000");
  EXPECT_EQ(served_by(compiler), "0");
}

TEST_F(ResidentCompilerTest, ReplacesACompilerThatHasGrown) {
  ResidentCompiler compiler({.memory_mb = 20});
  EXPECT_EQ(served_by(compiler), "0");
  EXPECT_EQ(compiler.compile(request("printf -v kept %30000000s; printf $served")).text, "1");
  EXPECT_EQ(served_by(compiler), "0");
}

TEST_F(ResidentCompilerTest, ReplacesACompilerWhenTheToolChanges) {
  ResidentCompiler compiler;
  auto other = request("true");
  other.runner.id = "other";
  EXPECT_TRUE(compiler.compile(other).succeeded);
  EXPECT_EQ(served_by(compiler), "0");
}

TEST_F(ResidentCompilerTest, WarmsUpOnlyOnce) {
  ResidentCompiler compiler;
  compiler.warm_up(request("echo unwanted"));
  compiler.warm_up(request("echo unwanted"));
  EXPECT_EQ(served_by(compiler), "1");
}

}  // namespace
}  // namespace judge::tests
