// as_in_docker COMMAND...: runs it with the system calls and capabilities that a Docker container
// has by default. Docker lists the calls that it allows; these are those that it leaves out.
#include <linux/capability.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "os/filter.hpp"

namespace {

void drop_other_capabilities() {
  constexpr std::array kept{CAP_AUDIT_WRITE, CAP_CHOWN,     CAP_DAC_OVERRIDE, CAP_FOWNER,
                            CAP_FSETID,      CAP_KILL,      CAP_MKNOD,        CAP_NET_BIND_SERVICE,
                            CAP_NET_RAW,     CAP_SETFCAP,   CAP_SETGID,       CAP_SETPCAP,
                            CAP_SETUID,      CAP_SYS_CHROOT};
  // A user may not drop any, and has none.
  for (int capability = 0; capability < 64; ++capability) {
    if (std::ranges::count(kept, capability) == 0) prctl(PR_CAPBSET_DROP, capability);
  }
}

bool load_filter() {
  judge::os::Filter filter;
  filter.deny(
      "acct add_key bpf clock_settime delete_module fanotify_init finit_module fsconfig fsmount "
      "fsopen fspick get_mempolicy init_module io_uring_enter io_uring_register io_uring_setup "
      "ioperm iopl kcmp kexec_file_load kexec_load keyctl mbind migrate_pages mount mount_setattr "
      "move_mount move_pages open_by_handle_at open_tree perf_event_open pidfd_getfd pivot_root "
      "process_madvise quotactl reboot request_key set_mempolicy setdomainname sethostname setns "
      "settimeofday swapoff swapon syslog umount2 unshare userfaultfd vhangup",
      EPERM);
  filter.deny("clone3", ENOSYS);
  constexpr std::uint32_t namespaces = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                                       CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;
  filter.deny_unless("clone", {0, namespaces}, {0});
  filter.deny_unless("personality", {0},
                     {PER_LINUX, PER_LINUX32, UNAME26, UNAME26 | 8U, UINT32_MAX});
  auto steps = filter.program();
  const sock_fprog program{static_cast<unsigned short>(steps.size()), steps.data()};
  const auto load = [&] { return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0; };
  // Only root can load one and leave sudo working, as Docker does.
  return load() || (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && load());
}

}  // namespace

int main(int count, char** arguments) {
  drop_other_capabilities();
  if (count > 1 && load_filter()) execvp(arguments[1], arguments + 1);
  std::perror("as_in_docker");
  return 127;
}
