// The runner's life: `PROGRAM ISOLATION MEMORY_MB` under the judge, or `PROGRAM replay FILE` in
// gdb.
#include <alloca.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "calls.hpp"
#include "runner.hpp"
#include "system.hpp"

namespace judge::runner {
namespace {

/// Parts the runner's frames from the solution's.
constexpr std::size_t stack_gap = 64 << 10;

bool restores = false;
bool is_forked_child = false;

/// Returns in a new child for each request.
void fork_for_each_request() {
  const auto parent = getpid();
  // A child is not charged for these pages until it touches them, but a fresh process would be.
  const auto libraries_kb = resident_files_kb();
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
    finish_reply(usage.ru_maxrss + libraries_kb);
  }
  judge_guard_child(parent);
  is_forked_child = true;
}

/// Runs before the solution's static initialisers, which may crash or change state too.
[[gnu::constructor(101)]] void start(int count, char** arguments) {
  if (count != 3) _exit(2);
  const std::string_view mode = arguments[1];
  if (mode == "replay") {
    open_channel(open(arguments[2], O_RDONLY), STDOUT_FILENO);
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
  prepare_memory(std::strtoul(arguments[2], nullptr, 10));
  restores = mode == "restore";
  if (!restores) discount_waits();
  if (restores && &address_sanitizer != nullptr) give_up_on_restoring("judge:state-sanitizers");
  if (mode == "reload") fork_for_each_request();
}

[[gnu::noinline]] void call_below_gap(void (*call)()) {
  // The solution's frames begin at the top of a page, so that few pages have to be restored.
  const auto into_page = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) % 4096;
  void* gap = alloca(stack_gap + into_page);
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
  if (restores) take_snapshot(static_cast<char*>(__builtin_frame_address(0)) - (stack_gap / 2));
  while (true) {
    await_request();
    call_below_gap(call);
    finish_reply(0);
    if (restores) restore_snapshot();
  }
}

}  // namespace judge::runner
