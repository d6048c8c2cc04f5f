#include "exec/post_mortem.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstring>

#include "model/codes.hpp"
#include "os/command.hpp"
#include "os/files.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

Fault fault_from_status(int status) {
  if (WIFEXITED(status)) return {"judge:exit", 0, {std::to_string(WEXITSTATUS(status))}};
  const char* name = sigabbrev_np(WTERMSIG(status));
  return {"judge:signal", 0, {name != nullptr ? name : "RT"}};
}

Message describe(const Fault& fault, const Language& language) {
  const auto message = message_for(fault.code, fault.arguments);
  if (!message) return say("It wrote to a descriptor that belongs to the judge.");
  const auto advice = language.runtime.stack_advice;
  if (!fault.overflows_stack() || advice == nullptr) return *message;
  return *message + " " + advice(printable(fault.first_argument()));
}

std::string before_line_with(const std::string& text, std::string_view marker) {
  const auto line_end = text.rfind('\n', text.find(marker));
  return text.substr(0, line_end == std::string::npos ? 0 : line_end + 1);
}

/// Takes the runtime's own report out of what was printed, and sums it up. Empty if there is none.
Message take_crash_report(Message& output, const Runtime& runtime) {
  const auto report = runtime.find_crash_report != nullptr
                          ? runtime.find_crash_report(output.english())
                          : std::nullopt;
  if (!report) return {};
  output = {before_line_with(output.english(), report->marker),
            before_line_with(output.korean(), report->marker)};
  return report->summary;
}

/// Finds the user's line, and any reason for a trap, in the program's debug information.
void look_up_frames(Fault& fault, Message& reason, const Program& program) {
  auto arguments = program.symbolize;
  if (fault.addresses.empty() || arguments.empty() || !os::find_program(arguments.front())) return;
  for (const auto frame : fault.addresses) arguments.push_back(fmt::format("{:#x}", frame));
  const auto listing = os::run_command({arguments, "/"}).text;
  if (const auto& prefix = program.language->runtime.trap_prefix;
      !prefix.empty() && contains(listing, prefix))
    reason = prefix + printable(rest_of_line_after(listing, prefix));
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
Message callers_of(const Fault& fault, const std::string& file) {
  constexpr std::size_t most = 5;
  std::vector<Frame> shown;
  for (const auto& frame : fault.frames) {
    if (shown.size() < most && std::ranges::count(shown, frame) == 0) shown.push_back(frame);
  }
  if (shown.size() < 2) return {};
  Message lines;
  for (const auto& [line, function] : shown) {
    lines +=
        fmt::format("\n{}:{}: ", file, line) +
        (lines.empty() ? say("in {function}", function) : say("called from {function}", function));
  }
  return lines;
}

/// What would end a native program that had no runner to catch the fault.
std::string signal_of(const Fault& fault) {
  if (fault.code == "judge:signal") return fault.first_argument();
  if (fault.code == "judge:exception") return "ABRT";
  const bool is_null = fault.code == "judge:null" || fault.code == "judge:refused";
  return is_null || fault.overflows_stack() ? "SEGV" : "";
}

Crash kind_of(const Fault& fault) {
  if (fault.overflows_stack()) return Crash::stack_overflow;
  return fault.code == "judge:breakpoint" ? Crash::breakpoint : Crash::other;
}

void explain_crash(Execution& execution, Fault fault, const Program& program) {
  // The signal's handlers and abort() take the first of these.
  constexpr std::size_t telling_addresses = 10;
  const auto& language = *program.language;
  const bool signalled = fault.code == "judge:signal";
  const bool engine_gave_up =
      signalled && contains_any(execution.output.english(), language.runtime.out_of_memory_reports);
  // The judge's own clock includes the start, and the runner's report of the fault.
  execution.time_ms = std::min(execution.time_ms, fault.time_ms);
  execution.site = fault.code;
  for (std::size_t i = 0; i < std::min(fault.addresses.size(), telling_addresses); ++i)
    execution.site += fmt::format(" {:x}", fault.addresses[i]);
  if (fault.lacks_memory() || engine_gave_up) {
    execution.ending = Ending::out_of_memory;
    if (!engine_gave_up) execution.detail = describe(fault, language);
  } else if (fault.code == "judge:answer") {
    execution.ending = Ending::too_much_output;
    execution.detail = describe(fault, language);
  } else if (signalled && fault.first_argument() == "XFSZ") {
    execution.ending = Ending::too_much_output;
    execution.detail = say("It wrote a file of more than {size} MB.", Limits::scratch_bytes >> 20);
  } else {
    auto reason = signalled ? take_crash_report(execution.output, language.runtime) : Message();
    look_up_frames(fault, reason, program);
    const auto file = os::shown(program.file).string();
    const auto place = fault.line > 0 ? fmt::format("{}:{}: ", file, fault.line) : "";
    if (!language.runtime.symbolize.empty()) execution.signal = signal_of(fault);
    execution.crash = kind_of(fault);
    execution.line = static_cast<int>(fault.line);
    execution.detail = place + (reason.empty() ? describe(fault, language) : reason) +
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
