// The runner's life: `PROGRAM ISOLATION MEMORY_MB` under the judge, or `PROGRAM replay FILE` in
// gdb.
#include <alloca.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "calls.hpp"
#include "runner.hpp"

[[gnu::weak]] extern void address_sanitizer() asm("__asan_init");

namespace judge::runner {
namespace {

/// Parts the runner's frames from the solution's.
constexpr std::size_t stack_gap = 64 << 10;

bool resets = false;
bool is_forked_child = false;

void limit_memory(rlim_t limit_mb) {
  const auto bytes = limit_mb << 20;
  if (loaded_program().bytes > bytes) {
    report_fault("memory", "Its global variables alone are larger.");
  }
  // The judge watches resident memory. This only stops what outruns it, so it leaves room for
  // memory that is reserved but never touched.
  const rlimit data{(2 * bytes) + (256 << 20), (2 * bytes) + (256 << 20)};
  if (&address_sanitizer == nullptr) setrlimit(RLIMIT_DATA, &data);
  // By default, each thread would reserve as much as the main thread's large stack.
  pthread_attr_t threads{};
  pthread_attr_init(&threads);
  pthread_attr_setstacksize(&threads, 8 << 20);
  pthread_setattr_default_np(&threads);
}

void forbid_forks(std::string_view hex) {
  std::array<sock_filter, 128> filter{};
  auto* bytes = reinterpret_cast<unsigned char*>(filter.data());
  for (std::size_t i = 0; i < hex.size() / 2 && i < sizeof filter; ++i) {
    std::from_chars(&hex[2 * i], &hex[2 * i] + 2, bytes[i], 16);
  }
  const sock_fprog program{static_cast<unsigned short>(hex.size() / 2 / sizeof(sock_filter)),
                           filter.data()};
  if (!hex.empty() && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) _exit(1);
}

/// Returns in a new child for each request.
void fork_for_each_request() {
  const char* filter = std::getenv("JUDGE_NO_FORK");
  const auto parent = getpid();
  while (true) {
    await_request();
    channel->answered = false;
    const auto child = fork();
    if (child == 0) break;
    rusage usage{};
    if (child < 0 || wait4(child, nullptr, 0, &usage) < 0 || !channel->answered) {
      send_replies();
      _exit(1);
    }
    finish_reply(usage.ru_maxrss);
  }
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) _exit(1);
  forbid_forks(filter != nullptr ? filter : "");
  is_forked_child = true;
}

/// Runs before the solution's static initialisers, which may crash or change state too.
[[gnu::constructor(101)]] void start(int count, char** arguments) {
  if (count != 3) _exit(2);
  const std::string_view mode = arguments[1];
  if (mode == "replay") {
    open_channel(static_cast<int>(syscall(SYS_openat, AT_FDCWD, arguments[2], O_RDONLY)),
                 STDOUT_FILENO);
    return;
  }
  // Set now, so that the first print of each call makes no system call to choose a buffer.
  static std::array<char, 4096> print_buffer;
  setvbuf(stdout, print_buffer.data(), _IOFBF, print_buffer.size());
  open_channel(3, 4);
  append("+\n");
  channel->replies_end = channel->draft_end;
  send_replies();
  catch_faults();
  limit_memory(std::strtoul(arguments[2], nullptr, 10));
  if (mode == "once") discount_waits();
  resets = mode == "reset";
  if (resets && &address_sanitizer != nullptr) give_up_on_reset();
  if (resets) prepare_heap();
  if (mode == "renew") fork_for_each_request();
}

[[gnu::noinline]] void call_below_gap(void (*call)()) {
  void* gap = alloca(stack_gap);
  asm volatile("" : : "r"(gap) : "memory");
  call();
  flush_prints();
}

}  // namespace

extern "C" long judge_setting(const char* name) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::strtol(text, nullptr, 10) : -1;
}

extern "C" void judge_serve(void (*call)()) {
  flush_prints();
  if (is_forked_child) {
    call_below_gap(call);
    channel->answered = true;
    _exit(0);
  }
  if (resets) take_snapshot(static_cast<char*>(__builtin_frame_address(0)) - (stack_gap / 2));
  while (true) {
    await_request();
    call_below_gap(call);
    finish_reply(0);
    if (resets) restore_snapshot();
  }
}

}  // namespace judge::runner
