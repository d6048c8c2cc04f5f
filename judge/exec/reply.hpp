// The lines that a runner sends. A solution can write there too, so nothing is taken on trust.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// `= ANSWER NANOSECONDS PEAK_KB`, with `~` for `=` if a list may go on past what was read.
struct Reply {
  std::string_view answer;
  double time_ms = 0;
  double memory_mb = 0;  ///< 0 unless the call ran in a child of the runner.
  bool length_known = true;
};

/// A call of one of the user's functions.
struct Frame {
  std::int64_t line = 0;
  std::string function;

  bool operator==(const Frame&) const = default;
};

/// `! [CODE, LINE, [ARGUMENT...], [FRAME...], NANOSECONDS]`, where a frame is an address or [LINE,
/// FUNCTION].
struct Fault {
  std::string code;  ///< One of model/codes.cpp, unless the line was garbled.
  std::int64_t line = 0;
  std::vector<std::string> arguments;
  std::vector<std::int64_t> addresses;  ///< Innermost first, as the frames are.
  std::vector<Frame> frames;
  double time_ms = 0;  ///< Of the call; 0 if it had not begun.

  [[nodiscard]] std::string first_argument() const { return arguments.empty() ? "" : arguments[0]; }
  [[nodiscard]] bool needs_isolation() const { return code.starts_with("judge:state"); }
  [[nodiscard]] bool lacks_memory() const { return code.starts_with("judge:memory"); }
  [[nodiscard]] bool overflows_stack() const { return code == "judge:stack"; }
};

std::optional<Reply> parse_reply(std::string_view line);
std::optional<Fault> parse_fault(std::string_view line);

}  // namespace judge
