#include "model/results.hpp"

#include <algorithm>

namespace judge {
namespace {

double largest(const std::vector<CaseResult>& cases, double CaseResult::* measure) {
  double most = 0;
  for (const auto& result : cases) most = std::max(most, result.*measure);
  return most;
}

}  // namespace

std::string CaseResult::kind() const {
  return diagnosis.empty() ? std::string(code_of(verdict)) : diagnosis;
}

Message CaseFault::text() const {
  return say("{place}: case {name}: {cause}", place, preview({name}, 60), cause);
}

Verdict RunResult::verdict() const {
  if (!compiled) return Verdict::ce;
  const auto* failure = first_failure();
  return verdict_of(failure != nullptr ? failure->verdict : Verdict::ac, evidence());
}

std::size_t RunResult::count(Verdict wanted) const {
  return std::ranges::count(cases, wanted, &CaseResult::verdict);
}

Evidence RunResult::evidence() const {
  Evidence all;
  for (const auto& result : cases) {
    if (!is_failure(result.verdict)) all.add(result.evidence);
  }
  all.add(Gap::not_tried, "", count(Verdict::skip));
  return all;
}

const CaseResult* RunResult::first_failure() const {
  const auto found = std::ranges::find_if(cases, is_failure, &CaseResult::verdict);
  return found != cases.end() ? &*found : nullptr;
}

std::vector<const CaseResult*> RunResult::failures() const {
  std::vector<const CaseResult*> failed;
  for (const auto& result : cases) {
    if (is_failure(result.verdict)) failed.push_back(&result);
  }
  std::ranges::sort(failed, [](const CaseResult* left, const CaseResult* right) {
    const auto order = compare_size(left->stored.input, right->stored.input);
    return std::is_eq(order) ? left < right : std::is_lt(order);
  });
  return failed;
}

double RunResult::time_ms() const { return largest(cases, &CaseResult::time_ms); }

double RunResult::memory_mb() const { return largest(cases, &CaseResult::memory_mb); }

std::optional<double> VerifyStatus::seconds_left() const {
  if (!total || rate() == 0) return std::nullopt;
  return static_cast<double>(remaining) / rate();
}

Verdict VerifyResult::verdict() const {
  if (!compiled) return Verdict::ce;
  return verdict_of(counterexample ? counterexample->verdict : Verdict::ac, evidence);
}

}  // namespace judge
