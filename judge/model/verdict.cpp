#include "model/verdict.hpp"

#include <array>

#include "text/format.hpp"

namespace judge {
namespace {

struct VerdictName {
  std::string_view code;
  std::string_view meaning;
};

constexpr std::array<VerdictName, 9> verdict_names{{
    {"AC", "accepted"},
    {"WA", "wrong answer"},
    {"TLE", "time limit exceeded"},
    {"MLE", "memory limit exceeded"},
    {"RE", "runtime error"},
    {"OLE", "output limit exceeded"},
    {"CE", "compile error"},
    {"SKIP", "not run"},
    {"INCOMPLETE", "not fully checked"},
}};

}  // namespace

std::string_view code_of(Verdict verdict) {
  return verdict_names.at(static_cast<std::size_t>(verdict)).code;
}

std::string_view meaning_of(Verdict verdict) {
  return verdict_names.at(static_cast<std::size_t>(verdict)).meaning;
}

std::optional<Verdict> parse_verdict(std::string_view code) {
  for (std::size_t i = 0; i <= static_cast<std::size_t>(Verdict::ce); ++i) {
    if (verdict_names.at(i).code == code) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

bool is_failure(Verdict verdict) { return verdict != Verdict::ac && verdict <= Verdict::ce; }

Verdict verdict_of(Verdict found, const Evidence& evidence) {
  return found == Verdict::ac && !evidence.allows_pass() ? Verdict::incomplete : found;
}

std::optional<Breach> breach_of(const Execution& execution, const Limits& limits) {
  const auto ending = execution.ending;
  if (!execution.luck.empty() && ending != Ending::returned)
    return Breach{Verdict::wa, execution.detail};
  if (ending == Ending::too_much_output) return Breach{Verdict::ole, execution.detail};
  if (ending == Ending::out_of_memory || execution.memory_mb > limits.memory_mb) {
    const auto message = fmt::format("It needed more than the {} MB allowed.", limits.memory_mb);
    const bool explained = ending == Ending::out_of_memory && !execution.detail.empty();
    return Breach{Verdict::mle, explained ? message + " " + execution.detail : message};
  }
  if (ending == Ending::out_of_time || execution.time_ms > limits.seconds * 1000) {
    return Breach{Verdict::tle, fmt::format("It did not return within {} s.", limits.seconds)};
  }
  if (ending == Ending::crashed) return Breach{Verdict::re, execution.detail};
  return std::nullopt;
}

}  // namespace judge
