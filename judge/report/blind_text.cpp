#include "report/blind_text.hpp"

#include <algorithm>
#include <map>

#include "text/format.hpp"

namespace judge::report {
namespace {

bool tests_efficiency(const CaseResult& result) {
  return result.stored.has_tag(Case::efficiency_tag);
}

/// The examples of a reference's faults would give an input away.
Evidence without_inputs(Evidence evidence) {
  for (auto& [gap, extent] : evidence.gaps) {
    if (gap >= Gap::slow_reference) extent.example = {};
  }
  return evidence;
}

/// To three significant digits.
std::string megabytes_text(double megabytes) {
  const double rounded = std::stod(fmt::format("{:.2e}", megabytes));
  return fmt::format("{:.{}f}MB", rounded, (rounded < 10 ? 1 : 0) + (rounded < 100 ? 1 : 0));
}

std::string cause_of(const CaseResult& result) {
  static const std::map<std::string, std::string> signals{{"SEGV", "segmentation fault"},
                                                          {"ABRT", "aborted"},
                                                          {"FPE", "floating point exception"},
                                                          {"ILL", "illegal instruction"}};
  static const std::map<Verdict, std::string> causes{{Verdict::tle, "시간 초과"},
                                                     {Verdict::mle, "메모리 초과"},
                                                     {Verdict::re, "런타임 에러"},
                                                     {Verdict::ole, "출력 크기 초과"},
                                                     {Verdict::incomplete, "정답을 확인하지 못함"}};
  if (result.verdict == Verdict::re && signals.contains(result.signal))
    return fmt::format("signal: {} (core dumped)", signals.at(result.signal));
  if (causes.contains(result.verdict)) return causes.at(result.verdict);
  return fmt::format("{:.2f}ms, {}", result.time_ms, megabytes_text(result.memory_mb));
}

}  // namespace

CaseResult blinded(const CaseResult& result, std::size_t position, std::size_t accuracy_count) {
  const bool efficiency = tests_efficiency(result);
  return {
      .stored = {.name = fmt::format("테스트 {}", position + 1 - (efficiency ? accuracy_count : 0)),
                 .tags = efficiency ? Words{Case::efficiency_tag} : Words{}},
      .verdict = result.verdict,
      .time_ms = result.time_ms,
      .memory_mb = result.memory_mb,
      .signal = result.signal,
      .evidence = without_inputs(result.evidence)};
}

RunResult blinded(RunResult run) {
  const auto accuracy_count = run.cases.size() - std::ranges::count_if(run.cases, tests_efficiency);
  for (std::size_t i = 0; i < run.cases.size(); ++i)
    run.cases[i] = blinded(run.cases[i], i, accuracy_count);
  return run;
}

std::string blind_line(const CaseResult& blinded_result) {
  const auto& name = blinded_result.stored.name;
  const auto* heading = tests_efficiency(blinded_result) ? "효율성  테스트\n" : "정확성  테스트\n";
  const auto* outcome = blinded_result.verdict == Verdict::ac ? "통과" : "보류";
  if (is_failure(blinded_result.verdict)) outcome = "실패";
  return fmt::format("{}{} 〉\t{} ({})\n", name == "테스트 1" ? heading : "", name, outcome,
                     cause_of(blinded_result));
}

std::string blind_score(const RunResult& run) {
  const auto points = [&](std::size_t passed) {
    const auto score = 100.0 * static_cast<double>(passed) / static_cast<double>(run.cases.size());
    // One failure among thousands must not round to full marks.
    return fmt::format("{:.1f}", passed < run.cases.size() ? std::min(score, 99.9) : score);
  };
  const auto passed = run.count(Verdict::ac);
  const std::size_t efficient = std::ranges::count_if(run.cases, [](const CaseResult& result) {
    return tests_efficiency(result) && result.verdict == Verdict::ac;
  });
  return fmt::format(
      "채점 결과\n정확성: {}\n{}합계: {} / 100.0\n", points(passed - efficient),
      std::ranges::any_of(run.cases, tests_efficiency) ? "효율성: " + points(efficient) + '\n' : "",
      points(passed));
}

}  // namespace judge::report
