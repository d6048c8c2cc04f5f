// The system calls of a solution whose state is restored in place. Those for memory are really
// made, and undone afterwards, so the heap ends exactly where a fresh process's would. A read far
// past a block then dies here as it would there.
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "native/runner.hpp"
#include "native/system.hpp"

namespace judge::runner {
namespace {

using Arguments = std::array<long, 5>;

/// As a sixth argument, which none of the memory calls minds, it lets a call through the filter.
constexpr std::uint32_t pass = 0x7AD6E000;

struct Mapping {
  long address;
  long bytes;
};

struct MemoryCalls {
  long first_break;
  bool break_moved;
  std::size_t count;
  std::array<Mapping, 4096> mappings;
};

MemoryCalls* made = nullptr;

long call_unfiltered(long number, const Arguments& given) {
  const long result = syscall(number, given[0], given[1], given[2], given[3], given[4], long{pass});
  const long outcome = result == -1 ? -errno : result;
  // Or the pass would stay in its register, for the solution's next call.
  syscall(SYS_getpid, 0L, 0L, 0L, 0L, 0L, 0L);
  return outcome;
}

#ifdef __x86_64__
Arguments arguments_of(const mcontext_t& machine) {
  const auto& all = machine.gregs;
  return {all[REG_RDI], all[REG_RSI], all[REG_RDX], all[REG_R10], all[REG_R8]};
}

void set_result(mcontext_t& machine, long result) { machine.gregs[REG_RAX] = result; }
#else
Arguments arguments_of(const mcontext_t& machine) {
  Arguments given{};
  std::copy_n(machine.regs, given.size(), given.begin());
  return given;
}

void set_result(mcontext_t& machine, long result) { machine.regs[0] = result; }
#endif

}  // namespace

Registers registers_of(const void* context) {
  const auto& machine = static_cast<const ucontext_t*>(context)->uc_mcontext;
#ifdef __x86_64__
  return {static_cast<std::uintptr_t>(machine.gregs[REG_RIP]),
          static_cast<std::uintptr_t>(machine.gregs[REG_RSP])};
#else
  return {machine.pc, machine.sp};
#endif
}

bool trap_system_calls() {
  made = static_cast<MemoryCalls*>(map_shared(sizeof(MemoryCalls)));
  made->first_break = syscall(SYS_brk, 0L);
  constexpr std::array harmless{SYS_read,   SYS_write,  SYS_writev,       SYS_mprotect,
                                SYS_futex,  SYS_getpid, SYS_rt_sigreturn, SYS_rt_sigprocmask,
                                SYS_gettid, SYS_tgkill, SYS_exit_group};
  std::array<sock_filter, harmless.size() + 5> filter{};
  filter[0] = BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr));
  for (std::size_t i = 0; i < harmless.size(); ++i) {
    filter[i + 1] = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<unsigned>(harmless[i]),
                             static_cast<unsigned char>(harmless.size() - i + 2), 0);
  }
  filter[harmless.size() + 1] = BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[5]));
  filter[harmless.size() + 2] = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, pass, 1, 0);
  filter[harmless.size() + 3] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP);
  filter[harmless.size() + 4] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  const sock_fprog program{filter.size(), filter.data()};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

bool make_memory_call(const siginfo_t& trap, void* context) {
  if (made == nullptr) return false;
  auto& machine = static_cast<ucontext_t*>(context)->uc_mcontext;
  const auto given = arguments_of(machine);
  const long number = trap.si_syscall;
  const auto live = std::span(made->mappings).first(made->count);
  const auto own = std::ranges::find(live, given[0], &Mapping::address);
  const bool moves_break = number == SYS_brk && given[0] >= made->first_break;
  const bool maps = number == SYS_mmap && given[3] == (MAP_PRIVATE | MAP_ANONYMOUS) &&
                    made->count < made->mappings.size();
  const bool changes_own =
      (number == SYS_munmap || number == SYS_mremap) && own != live.end() && own->bytes == given[1];
  if (!moves_break && !maps && !changes_own) return false;

  const long result = call_unfiltered(number, given);
  set_result(machine, result);
  if (result < 0) return true;
  if (moves_break) made->break_moved = true;
  if (maps) made->mappings[made->count++] = {result, given[1]};
  if (changes_own) *own = number == SYS_mremap ? Mapping{result, given[2]} : live[--made->count];
  return true;
}

void undo_memory_calls() {
  while (made->count > 0) {
    const auto [address, bytes] = made->mappings[--made->count];
    call_unfiltered(SYS_munmap, {address, bytes});
  }
  if (std::exchange(made->break_moved, false)) call_unfiltered(SYS_brk, {made->first_break});
}

}  // namespace judge::runner
