#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "model/problem.hpp"

namespace judge {

enum class Verdict : std::uint8_t { ac, wa, tle, mle, re, ole, ce, skip, incomplete };

/// "AC"
std::string_view code_of(Verdict verdict);
/// "accepted"
Message meaning_of(Verdict verdict);
/// One of the seven verdicts that a solution can earn.
std::optional<Verdict> parse_verdict(std::string_view code);
bool is_failure(Verdict verdict);
/// The verdict of any command. `found` is a failure, or AC if there was none.
Verdict verdict_of(Verdict found, const Evidence& evidence);

/// How a call ended.
enum class Ending : std::uint8_t { returned, crashed, out_of_time, out_of_memory, too_much_output };

/// The crashes that the engine treats specially.
enum class Crash : std::uint8_t { other, stack_overflow, breakpoint };

/// What was seen of one call.
struct Execution {
  Ending ending = Ending::crashed;
  std::string answer;  ///< As text, if it returned.
  Message detail;      ///< A sentence on any other ending.
  Message output;      ///< What it printed, cut in the middle if long.
  Message luck;        ///< Set if the outcome depends on something that it must not.
  std::string site;    ///< Equal for two crashes at one place in the code.
  std::string signal;  ///< That a crash of native code ends with, as "SEGV".
  int line = 0;        ///< Of a crash, if known.
  Crash crash = Crash::other;
  bool read_as_expected = false;  ///< So a shorter list is a block that ended early.
  bool length_known = true;       ///< Otherwise a list of the answer may go on past what was read.
  bool luck_varied = true;        ///< False if a variation had to be given up.
  double time_ms = 0;
  double memory_mb = 0;
};

struct Breach {
  Verdict verdict;
  Message message;
};

/// The verdict that a call earns whatever its answer, if any.
/// Precedence: output, memory, time, crash.
std::optional<Breach> breach_of(const Execution& execution, const Limits& limits);

}  // namespace judge
