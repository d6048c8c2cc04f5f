// The runner that is linked to solutions that become machine code. docs/architecture.md has the
// protocol.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

[[gnu::weak]] extern void address_sanitizer() asm("__asan_init");

namespace judge::runner {

/// All that must outlive a call. It is shared memory, which neither a restore nor a fork resets.
struct Channel {
  int request_descriptor;
  int reply_descriptor;
  char* cursor;  ///< In the current request.
  char* next_request;
  char* requests_end;
  char* replies_end;  ///< Of whole replies.
  char* draft_end;    ///< Of the reply being written.
  std::int64_t started_ns;
  std::int64_t stopped_ns;
  std::int64_t call_ns;
  std::int64_t sent_ns;
  bool in_call;
  bool answered;
  bool faulted;
  std::array<char, 64 << 20> requests;
  std::array<char, 32 << 20> replies;
};

extern Channel* channel;

/// Zeroed, and resident only where touched.
void* map_shared(std::size_t bytes);

void open_channel(int request_descriptor, int reply_descriptor);
/// Moves on to the next request and begins its reply. Ends the process after the last.
void await_request();
void finish_reply(long peak_kb);
void append(std::string_view text);
void send_replies();
/// Ends the line being written, sends it, and stays alive so that the judge can read the peak.
[[noreturn]] void send_last_line();

std::int64_t now_ns();
/// From now on, a call's time leaves out the waits for a core. That costs system calls.
void discount_waits();

struct LoadedProgram {
  std::uintptr_t address;
  std::size_t bytes;  ///< Its globals included.
};

LoadedProgram loaded_program();
void catch_faults();
void flush_prints();
/// model/codes.cpp has the codes. None of them needs more than one argument here.
[[noreturn]] void report_fault(const char* code, const char* argument = "",
                               std::span<void*> frames = {});
[[noreturn]] void report_with_frames(const char* code, const char* argument,
                                     std::uintptr_t instruction = 0);
/// Tells the judge that this solution needs a stricter isolation, and why.
[[noreturn]] inline void give_up_on_restoring(const char* code = "judge:state-unsupported") {
  report_fault(code);
}

/// Before the solution's static initialisers.
void prepare_memory(std::size_t limit_mb);
/// The size of the last request for memory that was refused; 0 if there was none.
std::size_t refused_bytes();

/// Tracks all writable memory, but of the stack only what lies below `stack_boundary`.
void take_snapshot(char* stack_boundary);
/// True if the fault was the first write to a tracked page, which is now saved and writable.
bool save_page(void* address);
void restore_snapshot();

}  // namespace judge::runner
