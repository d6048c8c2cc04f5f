#include "os/process.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include "os/failure.hpp"
#include "os/files.hpp"

namespace judge::os {
namespace {

std::vector<char*> null_ended(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const auto& string : strings) pointers.push_back(const_cast<char*>(string.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

/// The child shares the judge's memory until exec, so it only makes system calls.
struct ChildSetup {
  const Launch& launch;
  std::vector<char*> arguments = null_ended(launch.arguments);
  std::vector<char*> environment = null_ended(launch.environment);
  std::vector<int> copies = launch.descriptors;
  pid_t parent = getpid();
  int error = 0;

  bool place_descriptors() {
    // Out of the way first, since a source may have the number of a target.
    const auto count = static_cast<int>(copies.size());
    for (int& copy : copies) copy = fcntl(copy, F_DUPFD_CLOEXEC, count + 1);
    for (int i = 0; i < count; ++i) {
      if (dup2(copies[i], i + 1) < 0) return false;
    }
    if (!launch.shares_input) {
      close(STDIN_FILENO);
      if (open("/dev/null", O_RDONLY) != STDIN_FILENO) return false;
    }
    close_range(count + 1, ~0U, CLOSE_RANGE_CLOEXEC);
    return true;
  }

  void set_limits() const {
    for (const auto& [resource, wanted] : launch.resource_limits) {
      rlimit limit{};
      getrlimit(resource, &limit);
      limit.rlim_cur = limit.rlim_max = std::min(wanted, limit.rlim_max);
      setrlimit(resource, &limit);
    }
  }

  bool prepare() {
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_DFL);
    if (setsid() < 0 || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) return false;
    if (!launch.folder.empty() && chdir(launch.folder.c_str()) != 0) return false;
    if (launch.sandbox != nullptr && !launch.sandbox->enter()) return false;
    if (!place_descriptors()) return false;
    set_limits();
    return true;
  }
};

[[gnu::noinline]] pid_t start_child(ChildSetup& setup) {
  // fork would copy the page tables of a judge that may hold hundreds of megabytes, and
  // posix_spawn has no place for the guards.
  // NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
  const pid_t child = vfork();  // NOLINT(bugprone-unsafe-functions)
  if (child == 0) {
    if (setup.prepare())
      execve(setup.arguments[0], setup.arguments.data(), setup.environment.data());
    setup.error = errno;
    _exit(127);
  }
  // NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
  return child;
}

}  // namespace

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_on(Action::open_pipe);
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
}

void set_nonblocking(const Descriptor& end) { fcntl(end.get(), F_SETFL, O_NONBLOCK); }

void enlarge(const Pipe& pipe) { fcntl(pipe.reader.get(), F_SETPIPE_SZ, 1 << 18); }

void drain(Descriptor& reader, const std::function<void(std::string_view)>& take) {
  std::array<char, 1 << 16> buffer;
  for (int round = 0; reader && round < 16; ++round) {
    const auto count = read(reader.get(), buffer.data(), buffer.size());
    if (count == 0) reader.reset();
    if (count <= 0) return;
    take({buffer.data(), static_cast<std::size_t>(count)});
  }
}

Process::Process(const Launch& launch) {
  ChildSetup setup{launch};
  id_ = start_child(setup);
  if (id_ < 0) fail_on(Action::start, launch.arguments[0]);
  if (setup.error == 0) return;
  stop();
  errno = setup.error;
  fail_on(Action::start, launch.arguments[0]);
}

bool Process::has_ended() const {
  siginfo_t child{};
  // Not reaped yet: the id must stay ours until the group is killed.
  return status_ || waitid(P_PID, id_, &child, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         child.si_pid != 0;
}

int Process::stop() {
  if (status_) return *status_;
  kill(-id_, SIGKILL);
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  status_ = status;
  return status;
}

void run_detached(const std::function<void()>& job) {
  if (const pid_t child = fork(); child != 0) {
    if (child > 0) waitpid(child, nullptr, 0);
    return;
  }
  // Whoever reads the judge's output must not be left waiting for its end.
  const int nowhere = open("/dev/null", O_RDWR);
  if (nowhere < 0) _exit(1);
  for (int standard = 0; standard < 3; ++standard) dup2(nowhere, standard);
  close_range(3, ~0U, 0);
  if (setsid() < 0 || fork() != 0) _exit(0);
  setpriority(PRIO_PROCESS, 0, 19);
  try {
    job();
  } catch (const std::exception&) {
    _exit(1);
  }
  _exit(0);
}

}  // namespace judge::os
