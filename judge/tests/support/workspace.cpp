#include "tests/support/workspace.hpp"

#include <fcntl.h>
#include <sys/wait.h>

#include <sstream>
#include <thread>

#include "builds/recipe.hpp"
#include "languages/language.hpp"
#include "os/clock.hpp"
#include "os/files.hpp"
#include "text/format.hpp"

namespace judge::tests {

namespace fs = std::filesystem;

Path judge_program() {
  const auto chosen = os::environment("JUDGE_PROGRAM");
  return chosen.empty() ? BUILD_ROOT "/bin/judge" : chosen;
}

std::string Outcome::words() const {
  std::istringstream stream(out + ' ' + err);
  return join({std::istream_iterator<std::string>(stream), {}}, " ");
}

Started::Started(const Words& arguments, const Words& environment, const Path& folder) {
  const auto stream = [this](const char* name) {
    return os::Descriptor(
        open((streams_->path() / name).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  };
  const auto out = stream("out");
  const auto err = stream("err");
  process_ = std::make_unique<os::Process>(
      os::Launch{arguments, environment, folder, {out.get(), err.get()}});
}

void Started::signal(int number) const { kill(process_->id(), number); }

std::string Started::out() const { return os::read_file(streams_->path() / "out", 512); }

Outcome Started::wait() {
  while (!process_->has_ended()) std::this_thread::sleep_for(std::chrono::milliseconds(2));
  const int status = process_->stop();
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(),
          os::read_file(streams_->path() / "err", 512)};
}

Workspace::Workspace()
    : environment{{"PATH", judge_program().parent_path().string() + ":" + os::environment("PATH")},
                  {"HOME", os::environment("HOME")},
                  {"CONDA_PREFIX", os::environment("CONDA_PREFIX")},
                  {"LANG", "C.UTF-8"},
                  {"XDG_CACHE_HOME", shared_cache}} {
  environment["TMPDIR"] = temporary_folder();
  fs::create_directories(temporary_folder());
  fs::create_directories(path(""));
}

Words Workspace::variables() const {
  Words all;
  for (const auto& [name, value] : environment) all.push_back(fmt::format("{}={}", name, value));
  return all;
}

void Workspace::write(const Path& name, std::string_view text) const {
  os::write_file(path(name), text);
}

std::string Workspace::read(const Path& name) const { return os::read_file(path(name), 512); }

Started Workspace::start(Words arguments) const {
  arguments.insert(arguments.begin(), judge_program());
  return {arguments, variables(), path("")};
}

Json Workspace::report(Words arguments) const {
  arguments.emplace_back("--json");
  const auto outcome = judge(arguments);
  EXPECT_NE(outcome.exit, 2) << outcome.err;
  return outcome.json();
}

Outcome Workspace::shell(const std::string& script) const {
  return Started({"/bin/bash", "-ec", script}, variables(), path("")).wait();
}

void Workspace::make_problem(const std::string& signature, const std::string& table) const {
  write("table.txt", table);
  const auto made = judge({"new", ".", "--signature", signature, "--examples", "table.txt"});
  ASSERT_EQ(made.exit, 0) << made.err;
}

void Workspace::make_counting_problem(int count) const {
  make_problem("int solution(int n)", "n\tresult\n0\t0\n1\t1\n2\t2\n");
  write("cases/reference.cpp", "int solution(int n) { return n; }");
  write("cases/rules.cpp", fmt::format("namespace rules {{ void enumerate(const judge::Emit<int>& "
                                       "emit) {{ for (int n = 0; n < {}; ++n) emit(n); }} }}",
                                       count));
}

int Workspace::live_processes() const {
  int count = 0;
  std::error_code gone;
  for (const auto& process : fs::directory_iterator("/proc")) {
    count += fs::read_symlink(process.path() / "cwd", gone)
                     .string()
                     .starts_with(temporary_folder().string())
                 ? 1
                 : 0;
  }
  return count;
}

bool eventually(const std::function<bool()>& condition) {
  for (const os::Stopwatch waiting; waiting.seconds() < 120;
       std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
    if (condition()) return true;
  }
  return false;
}

bool is_installed(const std::string& program) {
  if (os::find_program(program)) return true;
  EXPECT_EQ(os::environment("JUDGE_TEST_EVERYTHING"), "") << program << " is not installed";
  return false;
}

bool can_mount() {
  if (Started({"/usr/bin/unshare", "--map-root-user", "--mount", "/bin/true"}, {}, "/")
          .wait()
          .exit == 0)
    return true;
  EXPECT_EQ(os::environment("JUDGE_TEST_EVERYTHING"), "") << "namespaces are refused";
  return false;
}

bool can_judge(const Path& file) {
  const auto& language = language_of(file);
  return default_tool(language) || is_installed(language.toolchain.tools.front());
}

std::string text_of(const Path& file_in_checkout) {
  return os::read_file(source_root / file_in_checkout, 1);
}

std::string with_right_answer(std::string_view more) {
  return replace_all(text_of("cases/reference.cpp"), " solution(", " solved(")
      .append("using namespace std;\n")
      .append(more);
}

}  // namespace judge::tests
