#include "exec/post_mortem.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "model/codes.hpp"
#include "os/command.hpp"
#include "os/files.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

std::string describe_signal(const std::string& name) {
  static const std::map<std::string, std::string> causes{
      {"SEGV",
       "Segmentation fault (SIGSEGV): it used memory that is not its own, as with an index out of "
       "range."},
      {"BUS", "Bus error (SIGBUS): it used memory that is not its own."},
      {"FPE", "Arithmetic error (SIGFPE): most often an integer division by zero."},
      {"ILL", "Illegal instruction (SIGILL): most often a function that ends without a return."},
      {"TRAP", "Trap (SIGTRAP): most often a function that ends without a return."},
      {"ABRT", "Aborted (SIGABRT): by abort(), a failed assert, or a damaged heap."}};
  const auto cause = causes.find(name);
  return cause != causes.end() ? cause->second
                               : fmt::format("It was ended by the signal SIG{}.", name);
}

Fault fault_from_status(int status) {
  if (WIFEXITED(status)) return {"exit", 0, std::to_string(WEXITSTATUS(status))};
  const char* name = sigabbrev_np(WTERMSIG(status));
  return {"signal", 0, name != nullptr ? name : "RT"};
}

std::string describe(const Fault& fault, const Language& language) {
  if (fault.kind == "exception") return "Uncaught " + fault.text;
  if (fault.kind == "signal") return describe_signal(fault.text);
  if (fault.kind == "null") return "Segmentation fault (SIGSEGV): it used a null pointer.";
  if (fault.kind == "refused") {
    return fmt::format(
        "Segmentation fault (SIGSEGV): it used a null pointer. A request for {} MB had been "
        "refused, which may be where that came from.",
        fault.text);
  }
  if (fault.kind == "unset") return "The memory that is allocated here is read before it is set.";
  if (fault.kind == "stack") {
    const auto advice = language.runtime.stack_advice;
    return *message_for("judge:stack") + (advice != nullptr ? " " + advice(fault.text) : Message());
  }
  if (fault.kind == "exit")
    return fmt::format("It called exit({}) before returning an answer.", fault.text);
  return "It wrote to a descriptor that belongs to the judge.";
}

/// Finds the user's line, and any reason for a trap, in the program's debug information.
void look_up_frames(Fault& fault, std::string& reason, const Program& program) {
  auto arguments = program.symbolize;
  if (fault.addresses.empty() || arguments.empty() || !os::find_program(arguments.front())) return;
  for (const auto frame : fault.addresses) arguments.push_back(fmt::format("{:#x}", frame));
  const auto listing = os::run_command({arguments, "/"}).text;
  if (const auto& prefix = program.language->runtime.trap_prefix;
      !prefix.empty() && contains(listing, prefix))
    reason = prefix + std::string(rest_of_line_after(listing, prefix));
  for (const auto line : split(listing, '\n')) {
    const auto file = line.substr(0, line.rfind(':'));
    if (fault.line == 0 && file.size() < line.size() &&
        (file == program.file.string() ||
         file.ends_with("/" + program.language->toolchain.source_name))) {
      fault.line = std::strtol(std::string(line.substr(file.size() + 1)).c_str(), nullptr, 10);
    }
  }
}

/// A line for each of the first few calls that led to the fault.
std::string callers_of(const Fault& fault, const std::string& file) {
  constexpr std::size_t most = 5;
  std::vector<Frame> shown;
  for (const auto& frame : fault.frames) {
    if (shown.size() < most && std::ranges::count(shown, frame) == 0) shown.push_back(frame);
  }
  std::string lines;
  for (const auto& [line, function] : shown)
    lines +=
        fmt::format("\n{}:{}: {} {}", file, line, lines.empty() ? "in" : "called from", function);
  return shown.size() > 1 ? lines : "";
}

/// What would end a native program that had no runner to catch the fault.
std::string signal_of(const Fault& fault) {
  if (fault.kind == "signal") return fault.text;
  if (fault.kind == "exception") return "ABRT";
  return fault.kind == "null" || fault.kind == "refused" || fault.kind == "stack" ? "SEGV" : "";
}

void explain_crash(Execution& execution, Fault fault, const Program& program) {
  // The signal's handlers and abort() take the first of these.
  constexpr std::size_t telling_addresses = 10;
  const auto& language = *program.language;
  const bool signalled = fault.kind == "signal";
  const bool engine_gave_up =
      signalled && contains_any(execution.output, language.runtime.out_of_memory_reports);
  // The judge's own clock includes the start, and the runner's report of the fault.
  execution.time_ms = std::min(execution.time_ms, fault.time_ms);
  execution.site = fault.kind;
  for (std::size_t i = 0; i < std::min(fault.addresses.size(), telling_addresses); ++i)
    execution.site += fmt::format(" {:x}", fault.addresses[i]);
  if (fault.kind == "memory" || engine_gave_up) {
    execution.ending = Ending::out_of_memory;
    execution.detail = engine_gave_up ? "" : fault.text;
  } else if (fault.kind == "answer" || (signalled && fault.text == "XFSZ")) {
    execution.ending = Ending::too_much_output;
    execution.detail =
        signalled ? fmt::format("It wrote a file of more than {} MB.", Limits::scratch_bytes >> 20)
                  : fmt::format("Its answer is longer than {} MB.", Limits::answer_bytes >> 20);
  } else {
    std::string reason;
    if (const auto find = language.runtime.find_crash_report; signalled && find != nullptr) {
      if (const auto report = find(execution.output)) {
        reason = report->summary;
        const auto line_end = execution.output.rfind('\n', execution.output.find(report->marker));
        execution.output.resize(line_end == std::string::npos ? 0 : line_end + 1);
      }
    }
    look_up_frames(fault, reason, program);
    const auto file = os::shown(program.file).string();
    const auto place = fault.line > 0 ? fmt::format("{}:{}: ", file, fault.line) : "";
    if (!language.runtime.symbolize.empty()) execution.signal = signal_of(fault);
    execution.line = static_cast<int>(fault.line);
    execution.detail = place + printable(reason.empty() ? describe(fault, language) : reason) +
                       callers_of(fault, printable(file));
  }
}

}  // namespace

Execution execution_of(const Exchange& exchange, const Program& program, const Limits& limits) {
  Execution execution{.ending = exchange.ending,
                      .detail = exchange.detail,
                      .output = exchange.output,
                      .read_as_expected = program.language->runtime.lists_lack_lengths,
                      .time_ms = exchange.charged_seconds * 1000,
                      .memory_mb = exchange.peak_mb};
  if (exchange.ending == Ending::returned) {
    const auto& reply = exchange.replies.front();
    execution.answer = reply.answer;
    execution.length_known = reply.length_known;
    execution.memory_mb = std::max(exchange.peak_mb, reply.memory_mb);
    // The runner's clock runs on while its other threads wait for a core. The meter's does not.
    const bool late = reply.time_ms > limits.seconds * 1000;
    execution.time_ms = late ? std::min(reply.time_ms, execution.time_ms) : reply.time_ms;
  } else if (exchange.ending == Ending::crashed && exchange.detail.empty()) {
    explain_crash(execution,
                  exchange.fault.value_or(fault_from_status(exchange.wait_status.value_or(0))),
                  program);
  }
  return execution;
}

}  // namespace judge
