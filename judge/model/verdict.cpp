#include "model/verdict.hpp"

#include <array>

namespace judge {
namespace {

constexpr std::array<std::string_view, 9> verdict_codes{"AC",  "WA", "TLE",  "MLE",       "RE",
                                                        "OLE", "CE", "SKIP", "INCOMPLETE"};

}  // namespace

std::string_view code_of(Verdict verdict) {
  return verdict_codes.at(static_cast<std::size_t>(verdict));
}

Message meaning_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::ac:
      return say("accepted");
    case Verdict::wa:
      return say("wrong answer");
    case Verdict::tle:
      return say("time limit exceeded");
    case Verdict::mle:
      return say("memory limit exceeded");
    case Verdict::re:
      return say("runtime error");
    case Verdict::ole:
      return say("output limit exceeded");
    case Verdict::ce:
      return say("compile error");
    case Verdict::skip:
      return say("not run");
    case Verdict::incomplete:
      break;
  }
  return say("not fully checked");
}

std::optional<Verdict> parse_verdict(std::string_view code) {
  for (std::size_t i = 0; i <= static_cast<std::size_t>(Verdict::ce); ++i) {
    if (verdict_codes.at(i) == code) return static_cast<Verdict>(i);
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
    const auto message = say("It needed more than the {limit} MB allowed.", limits.memory_mb);
    const bool explained = ending == Ending::out_of_memory && !execution.detail.empty();
    return Breach{Verdict::mle, explained ? message + " " + execution.detail : message};
  }
  if (ending == Ending::out_of_time || execution.time_ms > limits.seconds * 1000) {
    return Breach{Verdict::tle, say("It did not return within {seconds} s.", limits.seconds)};
  }
  if (ending == Ending::crashed) return Breach{Verdict::re, execution.detail};
  return std::nullopt;
}

}  // namespace judge
