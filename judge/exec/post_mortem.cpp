#include "exec/post_mortem.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <cstring>
#include <map>

#include "os/command.hpp"
#include "os/files.hpp"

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

std::string describe(const Fault& fault) {
  if (fault.kind == "exception") return "Uncaught " + fault.text;
  if (fault.kind == "signal") return describe_signal(fault.text);
  if (fault.kind == "null") return "Segmentation fault (SIGSEGV): it used a null pointer.";
  if (fault.kind == "stack")
    return "Stack overflow: the recursion went too deep, or the locals are too large.";
  if (fault.kind == "exit")
    return fmt::format("It called exit({}) before returning an answer.", fault.text);
  return "It wrote to a descriptor that belongs to the judge.";
}

/// Takes the report of a sanitizer, an assertion or Swift's runtime out of `output`, and sums it
/// up.
std::string take_finding(std::string& output) {
  const auto cut_from_line_of = [&](std::string_view marker, std::string finding) {
    const auto line_end = output.rfind('\n', output.find(marker));
    output.resize(line_end == std::string::npos ? 0 : line_end + 1);
    return finding;
  };
  if (const auto text = rest_of_line_after(output, ": runtime error: "); !text.empty()) {
    return cut_from_line_of(": runtime error: ", fmt::format("Undefined behaviour: {}.", text));
  }
  if (const auto text = rest_of_line_after(output, "SUMMARY: AddressSanitizer: "); !text.empty()) {
    return cut_from_line_of("=================",
                            fmt::format("Memory error: {}.", text.substr(0, text.find(' '))));
  }
  if (const auto text = rest_of_line_after(output, ": Assertion '"); !text.empty()) {
    return cut_from_line_of(
        ": Assertion '",
        fmt::format("{}: assertion '{}",
                    contains(text, "size()") ? "Index out of range" : "Misuse of the library",
                    text));
  }
  if (const auto text = rest_of_line_after(output, "Fatal error: "); !text.empty()) {
    return cut_from_line_of("Fatal error: ", fmt::format("Fatal error: {}", text));
  }
  return "";
}

/// Finds the user's line, and Swift's reason for a trap, in the program's debug information.
void look_up_frames(Fault& fault, std::string& reason, const Program& program) {
  auto arguments = program.symbolize;
  if (fault.frames.empty() || arguments.empty() || !os::find_program(arguments.front())) return;
  for (const auto frame : fault.frames) arguments.push_back(fmt::format("{:#x}", frame));
  const auto listing = os::run_command({arguments, "/"}).text;
  if (const auto trap = rest_of_line_after(listing, "Swift runtime failure: "); !trap.empty()) {
    reason = fmt::format("Swift runtime failure: {}", trap);
  }
  for (const auto line : split(listing, '\n')) {
    const auto file = line.substr(0, line.rfind(':'));
    if (fault.line == 0 && file.size() < line.size() &&
        (file == program.file.string() || file.ends_with("/" + program.language->source_name))) {
      fault.line = std::strtol(std::string(line.substr(file.size() + 1)).c_str(), nullptr, 10);
    }
  }
}

void explain_crash(Execution& execution, Fault fault, const Program& program) {
  const bool signalled = fault.kind == "signal";
  // V8 ends the process without asking.
  const bool engine_gave_up =
      signalled && (contains(execution.output, "heap out of memory") ||
                    contains(execution.output, "Fatal JavaScript invalid size"));
  if (fault.kind == "memory" || engine_gave_up) {
    execution.ending = Ending::out_of_memory;
    execution.detail = engine_gave_up ? "" : fault.text;
  } else if (fault.kind == "answer" || (signalled && fault.text == "XFSZ")) {
    execution.ending = Ending::too_much_output;
    execution.detail =
        signalled ? fmt::format("It wrote a file of more than {} MB.", Limits::scratch_bytes >> 20)
                  : fmt::format("Its answer is longer than {} MB.", Limits::answer_bytes >> 20);
  } else {
    auto reason = signalled ? take_finding(execution.output) : "";
    look_up_frames(fault, reason, program);
    const auto place =
        fault.line > 0 ? fmt::format("{}:{}: ", os::shown(program.file).string(), fault.line) : "";
    execution.detail = place + (reason.empty() ? describe(fault) : reason);
  }
}

}  // namespace

Execution execution_of(const Exchange& exchange, const Program& program, const Limits& limits) {
  Execution execution{.ending = exchange.ending,
                      .detail = exchange.detail,
                      .output = exchange.output,
                      .time_ms = exchange.charged_seconds * 1000,
                      .memory_mb = exchange.peak_mb};
  if (exchange.ending == Ending::returned) {
    const auto& reply = exchange.replies.front();
    execution.answer = reply.answer;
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
