// The system calls of a solution whose state is restored in place. Those for memory are really
// made, and undone afterwards, so the heap ends exactly where a fresh process's would. A read far
// past a block then dies here as it would there. The libraries also ask the kernel things at first
// use, as in qsort, scanf and mktime. After a restore every use is the first, so those are made
// too.
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <termios.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <optional>
#include <utility>

#include "native/runner.hpp"
#include "native/system.hpp"

namespace judge::runner {
namespace {

using Arguments = std::array<long, 5>;

/// As a sixth argument, which none of these calls minds, it lets a call through the filter.
constexpr std::uint32_t pass = 0x7AD6E000;

struct Mapping {
  long address;
  long bytes;
};

/// How things stood at the snapshot, and what the current call has got from the kernel since.
struct Holdings {
  std::int64_t first_cpu_ns;
  long first_break;
  bool break_moved;
  std::size_t mapping_count;
  std::size_t file_count;
  std::array<int, 8> files;
  std::array<Mapping, 4096> mappings;
};

Holdings* held = nullptr;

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

// Each of the next three makes a call of its kind, and gives the result. It is empty for others.

std::optional<long> make_memory_call(long number, const Arguments& given) {
  const auto live = std::span(held->mappings).first(held->mapping_count);
  const auto own = std::ranges::find(live, given[0], &Mapping::address);
  const bool moves_break = number == SYS_brk && given[0] >= held->first_break;
  const bool maps = number == SYS_mmap && given[3] == (MAP_PRIVATE | MAP_ANONYMOUS) &&
                    live.size() < held->mappings.size();
  const bool changes_own =
      (number == SYS_munmap || number == SYS_mremap) && own != live.end() && own->bytes == given[1];
  if (!moves_break && !maps && !changes_own) return std::nullopt;

  const long result = call_unfiltered(number, given);
  if (result < 0) return result;
  if (moves_break) held->break_moved = true;
  if (maps) held->mappings[held->mapping_count++] = {result, given[1]};
  if (changes_own)
    *own = number == SYS_mremap ? Mapping{result, given[2]} : live[--held->mapping_count];
  return result;
}

/// For a call that fills `bytes` at `address`. The kernel would refuse to write to a protected
/// page, so a write of our own saves each one first.
long call_to_fill(long number, const Arguments& given, long address, long bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a register holds it.
  auto* const start = reinterpret_cast<volatile char*>(address);
  for (long at = 0; at < bytes; at += 4096 - ((address + at) % 4096)) start[at] = +start[at];
  return call_unfiltered(number, given);
}

/// Files may be opened for reading. Standard input is /dev/null.
std::optional<long> make_reading_call(long number, const Arguments& given) {
  const auto open = std::span(held->files).first(held->file_count);
  if (number == SYS_openat && (static_cast<int>(given[2]) & ~O_CLOEXEC) == O_RDONLY &&
      open.size() < held->files.size()) {
    const long file = call_unfiltered(number, given);
    if (file >= 0) held->files[held->file_count++] = static_cast<int>(file);
    return file;
  }
  const auto file = static_cast<int>(given[0]);
  const auto own = std::ranges::find(open, file);
  if (own == open.end() && file != STDIN_FILENO) return std::nullopt;
  if (number == SYS_read) return call_to_fill(number, given, given[1], given[2]);
  if (number == SYS_lseek) return call_unfiltered(number, given);
  if (number != SYS_close || own == open.end()) return std::nullopt;
  *own = open[--held->file_count];
  return call_unfiltered(number, given);
}

/// Without the time of earlier calls, as in a fresh process.
long tell_time_used(long address) {
  constexpr std::int64_t second = 1'000'000'000;
  const auto used = held->first_cpu_ns + now_ns() - channel->started_ns;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a register holds it.
  *reinterpret_cast<timespec*>(address) = {used / second, used % second};
  return 0;
}

/// These change nothing, and earlier calls do not change their answers.
std::optional<long> ask_question(long number, const Arguments& given) {
  switch (number) {
    case SYS_sched_yield:
      return call_unfiltered(number, given);
    case SYS_sched_getaffinity:
      return call_to_fill(number, given, given[2], given[1]);
    case SYS_sysinfo:
      return call_to_fill(number, given, given[0], sizeof(struct sysinfo));
    case SYS_getrandom:
      return call_to_fill(number, given, given[0], given[1]);
    case SYS_fstat:
      return call_to_fill(number, given, given[1], sizeof(struct stat));
    case SYS_newfstatat:
      return call_to_fill(number, given, given[2], sizeof(struct stat));
    case SYS_ioctl:
      if (given[1] != TCGETS) return std::nullopt;
      return call_to_fill(number, given, given[2], sizeof(termios));
    case SYS_clock_gettime:
      if (given[0] == CLOCK_PROCESS_CPUTIME_ID || given[0] == CLOCK_THREAD_CPUTIME_ID)
        return tell_time_used(given[1]);
      return std::nullopt;
    default:
      return std::nullopt;
  }
}

}  // namespace

#ifdef __aarch64__
/// Here a division by zero gives zero, so solutions are built to call this instead. The site's
/// processor raises the signal itself.
extern "C" [[gnu::weak]] void __ubsan_handle_divrem_overflow(void* /*place*/, void* /*dividend*/,
                                                             void* /*divisor*/) {
  std::raise(SIGFPE);
}
#endif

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
  held = static_cast<Holdings*>(map_shared(sizeof(Holdings)));
  held->first_cpu_ns = std::clock() * (1'000'000'000 / CLOCKS_PER_SEC);
  held->first_break = syscall(SYS_brk, 0L);
  constexpr std::array harmless{SYS_write,  SYS_writev,       SYS_mprotect,       SYS_futex,
                                SYS_getpid, SYS_rt_sigreturn, SYS_rt_sigprocmask, SYS_gettid,
                                SYS_tgkill, SYS_exit_group};
  std::array<sock_filter, harmless.size() + 8> filter{};
  std::size_t size = 0;
  const auto load = [&](std::uint32_t offset) {
    filter[size++] = BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset);
  };
  const auto allow_if = [&](std::uint32_t value) {
    const auto to_last = static_cast<unsigned char>(filter.size() - size - 2);
    filter[size++] = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, to_last, 0);
  };
  load(offsetof(seccomp_data, nr));
  std::ranges::for_each(harmless, allow_if);
  // Any call but `read` skips the next two.
  filter[size++] = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_read, 0, 2);
  load(offsetof(seccomp_data, args[0]));
  allow_if(channel->request_descriptor);
  load(offsetof(seccomp_data, args[5]));
  allow_if(pass);
  filter[size++] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP);
  filter[size++] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  const sock_fprog program{filter.size(), filter.data()};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

bool make_trapped_call(const siginfo_t& trap, void* context) {
  if (held == nullptr) return false;
  auto& machine = static_cast<ucontext_t*>(context)->uc_mcontext;
  for (const auto make : {make_memory_call, make_reading_call, ask_question}) {
    if (const auto result = make(trap.si_syscall, arguments_of(machine))) {
      set_result(machine, *result);
      return true;
    }
  }
  return false;
}

void undo_trapped_calls() {
  while (held->mapping_count > 0) {
    const auto [address, bytes] = held->mappings[--held->mapping_count];
    call_unfiltered(SYS_munmap, {address, bytes});
  }
  while (held->file_count > 0) call_unfiltered(SYS_close, {held->files[--held->file_count]});
  if (std::exchange(held->break_moved, false)) call_unfiltered(SYS_brk, {held->first_break});
}

}  // namespace judge::runner
