// All that the native runner needs of one kernel alone. linux/ has it for Linux.
#pragma once

#include <csignal>
#include <cstdint>
#include <span>

namespace judge::runner {

struct Region {
  char* start;
  char* end;
};

struct Registers {
  std::uintptr_t instruction;
  std::uintptr_t stack;
};

/// Of a signal handler's context.
Registers registers_of(const void* context);
/// How long this thread has waited for a core so far; 0 if the kernel does not say.
std::int64_t waited_ns();
/// How much of the program's and its libraries' files is resident.
long resident_files_kb();
bool has_one_thread(std::span<char> buffer);
/// Passes on all private, writable memory but the stack.
void list_writable_regions(std::span<char> buffer, void (*take)(Region));

/// From now on, a system call that might leave state in the kernel raises SIGSYS. False if refused.
bool trap_system_calls();
/// Makes the trapped call if it leaves nothing behind that `undo_trapped_calls` cannot undo.
bool make_trapped_call(const siginfo_t& trap, void* context);
/// Gives back all memory and closes all files that were got since the calls were trapped.
void undo_trapped_calls();

/// For a forked child: it dies with `parent`, and can start no process. Ends it if that fails.
extern "C" void judge_guard_child(int parent);

}  // namespace judge::runner
