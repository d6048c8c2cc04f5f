// Turns every way in which a call can die into one last reply.
#include <cxxabi.h>
#include <execinfo.h>
#include <link.h>
#include <stdio_ext.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <typeinfo>
#include <utility>

#include "calls.hpp"
#include "runner.hpp"
#include "system.hpp"

namespace judge::runner {
namespace {

std::uintptr_t stack_top = 0;

/// Swift 6.0's runtime traps without a word when it gets no memory.
bool is_trap_for_memory(int signal, std::uintptr_t instruction) {
  if ((signal != SIGILL && signal != SIGTRAP) || errno != ENOMEM) return false;
  const auto program = loaded_program();
  return instruction - program.address >= program.bytes;
}

void on_signal(int signal, siginfo_t* cause, void* context) {
  // If the solution has damaged the runner's variables, this handler faults again and again. With
  // the signals blocked, the next fault ends the process.
  auto& interrupted = *static_cast<ucontext_t*>(context);
  const auto stack_left = reinterpret_cast<std::uintptr_t>(context) -
                          reinterpret_cast<std::uintptr_t>(interrupted.uc_stack.ss_sp);
  if (stack_left < interrupted.uc_stack.ss_size / 2) {
    sigfillset(&interrupted.uc_sigmask);
    return;
  }
  if (signal == SIGSEGV && cause->si_code == SEGV_ACCERR && save_page(cause->si_addr)) return;
  if (signal == SIGSYS && make_trapped_call(*cause, context)) return;
  if (signal == SIGSYS) give_up_on_restoring("judge:state-system-call");
  const auto address = reinterpret_cast<std::uintptr_t>(cause->si_addr);
  const auto registers = registers_of(context);
  if (is_trap_for_memory(signal, registers.instruction)) report_fault("judge:memory");
  const char* code = "judge:signal";
  if (signal == SIGSEGV && cause->si_code == SEGV_MAPERR && address < 4096) code = "judge:null";
  if (signal == SIGSEGV && address + 4096 >= registers.stack && address < stack_top &&
      stack_top - registers.stack < std::uintptr_t{1} << 32 && gettid() == getpid()) {
    code = "judge:stack";
  }
  const char* text = sigabbrev_np(signal);
  std::array<char, 24> megabytes{};
  if (std::string_view(code) == "judge:null" && refused_bytes() > 0) {
    std::snprintf(megabytes.data(), megabytes.size(), "%zu", refused_bytes() >> 20);
    code = "judge:refused";
    text = megabytes.data();
  }
  if (channel->faulted) report_fault(code, text);
  report_with_frames(code, text, registers.instruction);
}

void on_time_out(int /*signal*/) {
  flush_prints();
  _exit(1);
}

void on_terminate() {
  const auto* type = abi::__cxa_current_exception_type();
  if (type == nullptr) std::abort();
  const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
  std::array<char, 1024> text{};
  try {
    throw;
  } catch (const std::bad_alloc&) {
    if (refused_bytes() > 0 || *type == typeid(std::bad_alloc)) report_fault("judge:memory");
    std::snprintf(text.data(), text.size(), "%s", name);
  } catch (const std::exception& exception) {
    std::snprintf(text.data(), text.size(), "%s: %s", name, exception.what());
  } catch (...) {
    std::snprintf(text.data(), text.size(), "%s", name);
  }
  report_with_frames("judge:exception", text.data());
}

void on_early_exit(int status, void* /*unused*/) {
  std::array<char, 16> text{};
  std::snprintf(text.data(), text.size(), "%d", status);
  report_with_frames("judge:exit", text.data());
}

}  // namespace

LoadedProgram loaded_program() {
  LoadedProgram loaded{};
  const auto take_first = [](dl_phdr_info* object, std::size_t, void* result) {
    auto& program = *static_cast<LoadedProgram*>(result);
    program.address = object->dlpi_addr;
    for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
      if (segment.p_type == PT_LOAD) program.bytes += segment.p_memsz;
    }
    return 1;
  };
  dl_iterate_phdr(take_first, &loaded);
  return loaded;
}

void catch_faults() {
  constexpr std::size_t handler_stack_bytes = 1 << 18;
  stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  const stack_t handler_stack{map_shared(handler_stack_bytes), 0, handler_stack_bytes};
  sigaltstack(&handler_stack, nullptr);
  struct sigaction action{};
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  action.sa_sigaction = on_signal;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGSYS, SIGXFSZ}) {
    sigaction(signal, &action, nullptr);
  }
  action.sa_flags = SA_ONSTACK;
  action.sa_handler = on_time_out;
  sigaction(SIGTERM, &action, nullptr);
  std::set_terminate(on_terminate);
  on_exit(on_early_exit, nullptr);
}

void flush_prints() {
  // Even an empty flush writes to the stream, whose page would then have to be restored.
  if (__fpending(stdout) > 0) fflush_unlocked(stdout);
}

/// The linker's --wrap sends `ios::sync_with_stdio` here, so cout always writes through stdout. The
/// real one would make its six buffers anew in each call, which takes longer than most solutions.
bool keep_streams_in_sync(bool wanted) asm("__wrap__ZNSt8ios_base15sync_with_stdioEb");
bool keep_streams_in_sync(bool wanted) {
  static bool said = true;
  return std::exchange(said, said && wanted);
}

void report_with_frames(const char* code, const char* argument, std::uintptr_t instruction) {
  if (channel->in_call) judge_stop_clock();
  // The unwinder may itself crash on a smashed stack; `on_signal` then reports without frames.
  std::array<void*, 48> frames{};
  channel->faulted = true;
  const int count = backtrace(frames.data(), frames.size());
  for (void*& frame : frames) {
    // A return address lies just past its call, perhaps on the next line.
    if (reinterpret_cast<std::uintptr_t>(frame) != instruction)
      frame = static_cast<char*>(frame) - 1;
  }
  report_fault(code, argument, std::span(frames).first(count));
}

void report_fault(const char* code, const char* argument, std::span<void*> frames) {
  if (channel->in_call) judge_stop_clock();
  // Flushing may crash too, and must then not be tried again.
  static bool flushed = false;
  if (!std::exchange(flushed, true)) flush_prints();
  const auto load_address = frames.empty() ? 0 : loaded_program().address;
  send_replies();
  append("! ");
  judge_open_list();
  judge_write_string(code, static_cast<long>(std::strlen(code)));
  judge_write_integer(0);
  judge_open_list();
  judge_write_string(argument, static_cast<long>(std::strlen(argument)));
  judge_close_list();
  judge_open_list();
  for (void* frame : frames) {
    judge_write_integer(
        static_cast<long long>(reinterpret_cast<std::uintptr_t>(frame) - load_address));
  }
  judge_close_list();
  judge_write_integer(channel->call_ns);
  judge_close_list();
  send_last_line();
}

}  // namespace judge::runner
