#include "os/sandbox.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <linux/securebits.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <memory>

#include "os/files.hpp"
#include "text/error.hpp"
#include "text/text.hpp"

namespace judge::os {
namespace {

// Debian 12's headers end at Landlock's second version.
constexpr std::uint64_t landlock_truncate = 1 << 14;
constexpr std::uint64_t landlock_scope_sockets_and_signals = 3;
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
    fail_on("let the solution write to", path);
  }
}

Descriptor make_ruleset(const Path& writable_folder) {
  const auto version = landlock_version();
  if (version < 1) return {};
  std::uint64_t writes = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                         LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                         LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SOCK |
                         LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_SYM;
  if (version >= landlock_truncate_version) writes |= landlock_truncate;
  const RulesetAttributes attributes{
      .files = writes | LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK,
      .scoped = version >= landlock_scope_version ? landlock_scope_sockets_and_signals : 0};
  Descriptor ruleset(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
  if (!ruleset) fail_on("set up Landlock for", writable_folder);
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

class FilterBuilder {
 public:
  void deny_escapes() {
    // A deny-list: allow-lists break whenever a runtime learns a new call.
    constexpr std::string_view denied =
        "socket io_uring_setup "                              // the network
        "setsid setpgid unshare setns "                       // leaving the process group
        "ptrace process_vm_writev pidfd_getfd "               // other processes
        "shmget semget msgget mq_open memfd_create add_key "  // memory that is not counted
        "chmod fchmod fchmodat chown fchown lchown fchownat truncate "  // what Landlock misses
        "utime utimes futimesat utimensat setxattr lsetxattr fsetxattr "
        "removexattr lremovexattr fremovexattr";
    for (const auto name : split(denied, ' ')) {
      deny(seccomp_syscall_resolve_name(std::string(name).c_str()), EPERM);
    }
    // Newer than libseccomp 2.5.4, and numbered alike on every architecture.
    constexpr std::array fchmodat2_setxattrat_removexattrat{452, 463, 466};
    for (const int number : fchmodat2_setxattrat_removexattrat) deny(number, ENOSYS);
    deny(SCMP_SYS(ioctl), EPERM, {{1, SCMP_CMP_MASKED_EQ, UINT32_MAX, TIOCSTI}});
    // Its flags are out of a filter's sight; on ENOSYS the C library uses clone.
    deny(SCMP_SYS(clone3), ENOSYS);
  }

  void deny_processes() {
    deny(SCMP_SYS(fork), EPERM);
    deny(SCMP_SYS(vfork), EPERM);
    deny(SCMP_SYS(clone), EPERM, {{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, 0}});
    deny(SCMP_SYS(prctl), EPERM, {{0, SCMP_CMP_MASKED_EQ, UINT32_MAX, PR_SET_PDEATHSIG}});
  }

  [[nodiscard]] std::string program() const {
    // As a tree: the kernel tries a new filter on every system call, at each start.
    seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2);
    const Descriptor memory(memfd_create("filter", MFD_CLOEXEC));
    if (seccomp_export_bpf(context_.get(), memory.get()) != 0)
      fail("cannot build the seccomp filter");
    return read_file(fmt::format("/proc/self/fd/{}", memory.get()), 1);
  }

 private:
  void deny(int call, int error, const std::vector<scmp_arg_cmp>& when = {}) {
    if (seccomp_rule_add_array(context_.get(), SCMP_ACT_ERRNO(error), call, when.size(),
                               when.data()) != 0) {
      fail("libseccomp refuses a rule for system call {}", call);
    }
  }

  std::unique_ptr<void, decltype(&seccomp_release)> context_{seccomp_init(SCMP_ACT_ALLOW),
                                                             seccomp_release};
};

std::string build_filter(bool deny_escapes, bool deny_processes) {
  if (!seccomp_works()) return "";
  FilterBuilder builder;
  if (deny_escapes) builder.deny_escapes();
  if (deny_processes) builder.deny_processes();
  return builder.program();
}

const std::string& filter_for(bool may_fork) {
  if (may_fork) {
    static const auto forking = build_filter(true, false);
    return forking;
  }
  static const auto strict = build_filter(true, true);
  return strict;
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
  const sock_fprog program{static_cast<unsigned short>(filter_->size() / sizeof(sock_filter)),
                           reinterpret_cast<sock_filter*>(const_cast<char*>(filter_->data()))};
  return filter_->empty() || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

std::string no_fork_filter() {
  static const auto program = build_filter(false, true);
  std::string hex;
  for (const unsigned char byte : program) hex += fmt::format("{:02x}", byte);
  return hex;
}

std::vector<std::string> missing_guards() {
  std::vector<std::string> missing;
  if (landlock_version() < 1) {
    missing.emplace_back("This kernel refuses Landlock: a solution can write wherever you can.");
  }
  if (!seccomp_works()) {
    missing.emplace_back(
        "This kernel refuses seccomp: a solution can open sockets and start processes.");
  }
  return missing;
}

}  // namespace judge::os
