#include "os/sandbox.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <linux/securebits.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <span>

#include "os/failure.hpp"
#include "os/files.hpp"
#include "os/filter.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace judge::os {
namespace {

// Ubuntu 22.04's headers end at Landlock's first version.
constexpr std::uint64_t landlock_refer = 1 << 13;
constexpr std::uint64_t landlock_truncate = 1 << 14;
constexpr std::uint64_t landlock_scope_sockets_and_signals = 3;
constexpr long landlock_refer_version = 2;
constexpr long landlock_truncate_version = 3;
constexpr long landlock_scope_version = 6;

struct RulesetAttributes {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scoped;
};

long landlock_version() {
  static const long version =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  return version;
}

void allow_beneath(const Descriptor& ruleset, const Path& path, std::uint64_t access) {
  const Descriptor target(open(path.c_str(), O_PATH | O_CLOEXEC));
  const landlock_path_beneath_attr rule{access, target.get()};
  if (syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
    fail_on(Action::allow_writes, path);
  }
}

Descriptor make_ruleset(const Path& writable_folder) {
  const auto version = landlock_version();
  if (version < 1) return {};
  std::uint64_t writes = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                         LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                         LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SOCK |
                         LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_SYM;
  // Without this right, no file can move to another folder.
  if (version >= landlock_refer_version) writes |= landlock_refer;
  if (version >= landlock_truncate_version) writes |= landlock_truncate;
  const RulesetAttributes attributes{
      .files = writes | LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK,
      .scoped = version >= landlock_scope_version ? landlock_scope_sockets_and_signals : 0};
  Descriptor ruleset(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
  if (!ruleset) fail_on(Action::set_up_landlock, writable_folder);
  allow_beneath(ruleset, writable_folder, writes);
  allow_beneath(ruleset, "/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE);
  return ruleset;
}

bool seccomp_works() {
  // A kernel that has filters complains about the missing program, not about the mode.
  static const bool works =
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) != 0 && errno == EFAULT;
  return works;
}

/// What Landlock misses, on some kernels or on all.
void deny_changes_to_files(Filter& filter) {
  // Libraries copy a file's mode and times along with it, and give up if that is refused. So these
  // succeed on an open file, and do nothing.
  filter.deny("fchmod", 0);
  filter.deny_if("utimensat", {1}, {0}, 0);
  filter.deny(
      "chmod fchmodat chown fchown lchown fchownat truncate utime utimes futimesat utimensat "
      "setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr",
      EPERM);
  // Before its third version, Landlock sees no write in these. The second mode is for ioctl alone.
  const Filter::Values empties_unseen{O_TRUNC | O_RDONLY, O_TRUNC | O_ACCMODE};
  filter.deny_if("open", {1, O_TRUNC | O_ACCMODE}, empties_unseen);
  filter.deny_if("openat", {2, O_TRUNC | O_ACCMODE}, empties_unseen);
  // Each file system and device has requests of its own that change it, and need no right to write.
  // These only ask, or change the descriptor.
  constexpr std::uint32_t tcgets2 = 0x802C542A;  // Its header clashes with the C library's.
  filter.deny_unless("ioctl", {1},
                     {TCGETS, tcgets2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
}

void deny_sockets(Filter& filter) {
  filter.deny("socket bind connect io_uring_setup", EPERM);
  // Runtimes use a pair of streams as a pipe. A datagram could be sent to any address.
  filter.deny_unless("socketpair", {0}, {AF_UNIX});
  filter.deny_unless("socketpair", {1, ~std::uint32_t{SOCK_CLOEXEC | SOCK_NONBLOCK}},
                     {SOCK_STREAM});
}

/// These need no right but to be the same user. Each takes 0 for the caller itself.
void deny_changes_to_processes(Filter& filter) {
  filter.deny_unless("prlimit64 sched_setaffinity sched_setscheduler sched_setparam sched_setattr",
                     {0}, {0});
  filter.deny_unless("setpriority", {0}, {PRIO_PROCESS});
  filter.deny_unless("setpriority", {1}, {0});
  filter.deny("ioprio_set", EPERM);
}

/// A deny-list: allow-lists break whenever a runtime learns a new call.
void deny_escapes(Filter& filter) {
  deny_changes_to_files(filter);
  deny_sockets(filter);
  deny_changes_to_processes(filter);
  filter.deny(
      "setsid setpgid unshare setns "                       // leaving the process group
      "ptrace process_vm_writev pidfd_getfd "               // other processes
      "shmget semget msgget mq_open memfd_create add_key",  // memory that is not counted
      EPERM);
  // Their flags are out of a filter's sight; on ENOSYS, libraries use clone and openat.
  filter.deny("clone3 openat2", ENOSYS);
  // Calls since Linux 6.6, which no runtime can count on. Several change a file's attributes.
  constexpr std::uint32_t fchmodat2 = 452;
  filter.deny_from(fchmodat2);
}

void deny_processes(Filter& filter) {
  filter.deny("fork vfork", EPERM);
  filter.deny_if("clone", {0, CLONE_THREAD}, {0});
  filter.deny_if("prctl", {0}, {PR_SET_PDEATHSIG});
}

std::vector<sock_filter> build_filter(std::initializer_list<void (*)(Filter&)> parts) {
  if (!seccomp_works()) return {};
  Filter filter;
  for (const auto add_to : parts) add_to(filter);
  return filter.program();
}

const std::vector<sock_filter>& filter_for(bool may_fork) {
  static const auto forking = build_filter({deny_escapes});
  static const auto strict = build_filter({deny_escapes, deny_processes});
  return may_fork ? forking : strict;
}

/// Root keeps only the right to reach files, since the cache may be in another user's home.
void drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{};
  if (syscall(SYS_capget, &header, sets.data()) != 0) return;
  const auto kept = sets[0].permitted & (1U << CAP_DAC_OVERRIDE);
  // Otherwise exec offers root the rest again, and so turns fixed addresses off.
  const bool stays_dropped = prctl(PR_SET_SECUREBITS, SECBIT_NOROOT) == 0;
  sets = {{{kept, kept, kept}, {}}};
  syscall(SYS_capset, &header, sets.data());
  if (stays_dropped) prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, CAP_DAC_OVERRIDE, 0, 0);
}

}  // namespace

Sandbox::Sandbox(const Path& writable_folder, bool may_fork)
    : ruleset_(make_ruleset(writable_folder)), filter_(&filter_for(may_fork)) {}

bool Sandbox::enter() const {
  drop_capabilities();
  // Fixed addresses make a memory error repeat, and older sanitizers need them on new kernels.
  personality(ADDR_NO_RANDOMIZE);
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return false;
  if (ruleset_ && syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) != 0) return false;
  const sock_fprog program{static_cast<unsigned short>(filter_->size()),
                           const_cast<sock_filter*>(filter_->data())};
  return filter_->empty() || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

std::string no_fork_filter() {
  static const auto program = build_filter({deny_processes});
  std::string hex;
  for (const auto byte : std::as_bytes(std::span(program)))
    hex += fmt::format("{:02x}", std::to_integer<int>(byte));
  return hex;
}

std::vector<Message> missing_guards() {
  std::vector<Message> missing;
  if (landlock_version() < 1) {
    missing.push_back(
        say("This kernel refuses Landlock: a solution can write wherever you can, and reach into "
            "your other processes."));
  }
  if (seccomp_works()) return missing;
  missing.push_back(
      landlock_version() < landlock_truncate_version
          ? say("This kernel refuses seccomp: a solution can open sockets, start processes that "
                "escape its limits, and empty your files or change their attributes.")
          : say("This kernel refuses seccomp: a solution can open sockets, start processes that "
                "escape its limits, and change your files' attributes."));
  return missing;
}

}  // namespace judge::os
