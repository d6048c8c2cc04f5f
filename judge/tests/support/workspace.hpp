// Runs the real judge in a folder of its own, as a user would.
#pragma once

#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>

#include "os/process.hpp"
#include "os/scratch.hpp"
#include "text/text.hpp"

namespace judge::tests {

using Json = nlohmann::json;
using testing::HasSubstr;
using testing::Not;

inline const Path source_root = SOURCE_ROOT;
/// The one that JUDGE_PROGRAM names, or else this build's.
Path judge_program();

struct Outcome {
  int exit = -1;  ///< 128 and the signal, if one ended it.
  std::string out;
  std::string err;

  [[nodiscard]] Json json() const { return Json::parse(out); }
  /// Both streams with each run of blanks as one space, so that line breaks do not matter.
  [[nodiscard]] std::string words() const;
};

/// A program that is still running.
class Started {
 public:
  Started(const Words& arguments, const Words& environment, const Path& folder);

  void signal(int number) const;
  /// What it has printed so far.
  [[nodiscard]] std::string out() const;
  Outcome wait();

 private:
  std::unique_ptr<os::Scratch> streams_ = std::make_unique<os::Scratch>();
  std::unique_ptr<os::Process> process_;
};

class Workspace : public testing::Test {
 public:
  Workspace();

  [[nodiscard]] Path path(const Path& name) const { return folder_.path() / "work" / name; }
  void write(const Path& name, std::string_view text) const;
  [[nodiscard]] std::string read(const Path& name) const;

  [[nodiscard]] Started start(Words arguments) const;
  Outcome judge(const Words& arguments) const { return start(arguments).wait(); }
  /// With --json.
  [[nodiscard]] Json report(Words arguments) const;
  /// In bash, with the judge on the PATH.
  Outcome shell(const std::string& script) const;

  /// Makes this folder a problem of its own, from a tab-separated table.
  void make_problem(const std::string& signature, const std::string& table) const;
  /// A problem whose inputs are 0 to `count` - 1, and whose answer is the input.
  void make_counting_problem(int count) const;
  /// In place of the one that all tests share.
  void use_own_cache() { environment["XDG_CACHE_HOME"] = path("cache"); }

  /// Runners and tools that are still at work in this test's temporary folder.
  [[nodiscard]] int live_processes() const;
  [[nodiscard]] Path temporary_folder() const { return folder_.path() / "tmp"; }

  std::map<std::string, std::string> environment;

 private:
  [[nodiscard]] Words variables() const;

  os::Scratch folder_;
};

/// Polls for up to two minutes.
bool eventually(const std::function<bool()>& condition);
/// Fails the test instead where JUDGE_TEST_EVERYTHING is set, as in CI.
bool is_installed(const std::string& program);
/// In a namespace of the test's own, which a container refuses. It fails as `is_installed` does.
bool can_mount();
bool can_judge(const Path& file);
/// The cache that tests share.
inline const Path shared_cache = BUILD_ROOT "/test-cache";

std::string text_of(const Path& file_in_checkout);
/// The reference, with its function renamed to `solved`, then `more`.
std::string with_right_answer(std::string_view more);

/// Names each instance of a parameterized test by its row.
inline constexpr auto row_name = [](const auto& row) { return std::string(row.param.name); };

}  // namespace judge::tests
