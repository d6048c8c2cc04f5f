// The lines that a runner sends. A solution can write there too, so nothing is taken on trust.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// `= ANSWER NANOSECONDS PEAK_KB`
struct Reply {
  std::string_view answer;
  double time_ms = 0;
  double memory_mb = 0;  ///< 0 unless the call ran in a child of the runner.
};

/// `! [KIND, LINE, TEXT, [FRAME...]]`
struct Fault {
  std::string kind;
  std::int64_t line = 0;
  std::string text;
  std::vector<std::int64_t> frames;  ///< Addresses in the program, innermost first.
};

std::optional<Reply> parse_reply(std::string_view line);
std::optional<Fault> parse_fault(std::string_view line);

}  // namespace judge
