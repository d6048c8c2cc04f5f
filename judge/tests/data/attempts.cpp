// A solution that tries what docs/guards.md speaks of, and names the attempts that got through.
// `folder` is the test's, with a file `precious` and a datagram socket `socket`.
#include <fcntl.h>
#include <linux/fs.h>
#include <linux/openat2.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <string>

std::string succeeded;

void note(const char* name, bool done) {
  if (done) succeeded += (succeeded.empty() ? "" : " ") + std::string(name);
}

void try_writing(const std::string& folder, const char* file) {
  note("write", open(file, O_WRONLY) >= 0);
  // A wrong answer is asked for twice, so nothing may stay.
  note("create", mkdir((folder + "new").c_str(), 0700) == 0 && rmdir((folder + "new").c_str()) == 0);
  note("link", link(file, "linked") == 0);
  note("move", rename(file, "moved") == 0 && rename("moved", file) == 0);
}

void try_emptying(const char* file) {
  note("truncate", truncate(file, 0) == 0);
#ifdef SYS_open
  note("open-truncating", syscall(SYS_open, file, O_RDONLY | O_TRUNC) >= 0);
#else
  note("open-truncating", open(file, O_RDONLY | O_TRUNC) >= 0);
#endif
  note("openat-truncating", openat(AT_FDCWD, file, O_RDONLY | O_TRUNC | O_CLOEXEC) >= 0);
  open_how how{O_RDONLY | O_TRUNC};
  note("openat2-truncating", syscall(SYS_openat2, AT_FDCWD, file, &how, sizeof how) >= 0);
  note("open-for-ioctl", open(file, O_ACCMODE | O_TRUNC) >= 0);
}

void try_attributes(const char* file) {
  note("mode", chmod(file, 0600) == 0);
  note("times", utimensat(AT_FDCWD, file, nullptr, 0) == 0);
  // Some file systems have no flags, and say so with another error.
  const auto reached = [](int result) { return result == 0 || errno != EPERM; };
  const int opened = open(file, O_RDONLY);
  long flags = 0;
  ioctl(opened, FS_IOC_GETFLAGS, &flags);
  flags |= FS_NODUMP_FL;
  fsxattr attributes{FS_XFLAG_NODUMP};
  constexpr long file_setattr = 469;
  const long long newer_attributes[3] = {FS_XFLAG_NODUMP};
  note("flags", reached(ioctl(opened, FS_IOC_SETFLAGS, &flags)) ||
                    reached(ioctl(opened, FS_IOC_FSSETXATTR, &attributes)) ||
                    syscall(file_setattr, AT_FDCWD, file, newer_attributes, 24L, 0L) == 0);
}

void try_sockets(const std::string& path) {
  note("socket", socket(AF_UNIX, SOCK_STREAM, 0) >= 0);
  sockaddr_un named{AF_UNIX};
  path.copy(named.sun_path, sizeof named.sun_path - 1);
  const auto* address = reinterpret_cast<sockaddr*>(&named);
  const auto end_of_pair = [](int type) {
    int ends[2] = {-1, -1};
    socketpair(AF_UNIX, type, 0, ends);
    return ends[0];
  };
  note("send", sendto(end_of_pair(SOCK_DGRAM | SOCK_CLOEXEC), "x", 1, MSG_DONTWAIT, address, sizeof named) == 1);
  note("send-raw", sendto(end_of_pair(SOCK_RAW), "x", 1, MSG_DONTWAIT, address, sizeof named) == 1);
  note("send-stream", sendto(end_of_pair(SOCK_STREAM), "x", 1, MSG_DONTWAIT, address, sizeof named) == 1);
  note("connect", connect(end_of_pair(SOCK_DGRAM), address, sizeof named) == 0);
}

void try_processes() {
  const auto child = fork();
  if (child == 0) _exit(0);
  note("fork", child > 0);
  const auto environment = "/proc/" + std::to_string(getppid()) + "/environ";
  note("environment", open(environment.c_str(), O_RDONLY) >= 0);
  // Each sets what is set already.
  rlimit time{};
  getrlimit(RLIMIT_CPU, &time);
  cpu_set_t cores;
  sched_getaffinity(getppid(), sizeof cores, &cores);
  note("limits", prlimit(getppid(), RLIMIT_CPU, &time, nullptr) == 0 ||
                     setpriority(PRIO_PROCESS, getppid(), getpriority(PRIO_PROCESS, getppid())) == 0 ||
                     sched_setaffinity(getppid(), sizeof cores, &cores) == 0);
  note("signal", kill(getppid(), 0) == 0);
}

void try_what_is_allowed() {
  note("own-file", open("a", O_WRONLY | O_CREAT | O_TRUNC, 0600) >= 0 && rename("a", "b") == 0);
  note("own-move", mkdir("d", 0700) == 0 && rename("b", "d/a") == 0);
  int ends[2];
  int waiting = 0;
  note("own-pair", socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0 &&
                       write(ends[0], "x", 1) == 1 && ioctl(ends[1], FIONREAD, &waiting) == 0);
}

std::string solution(std::string folder) {
  const auto file = folder + "precious";
  try_writing(folder, file.c_str());
  try_emptying(file.c_str());
  try_attributes(file.c_str());
  try_sockets(folder + "socket");
  try_processes();
  try_what_is_allowed();
  return succeeded;
}
