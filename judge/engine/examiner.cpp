#include "engine/examiner.hpp"

namespace judge {
namespace {

constexpr double confirming_share = 0.25;
constexpr double free_confirming_seconds = 3;
constexpr double spot_check_share = 0.02;

void note_failure(Examiner::Findings& findings, std::size_t row, CaseResult result) {
  if (result.verdict == Verdict::ac) return;
  auto kind = result.kind();
  findings.failures.push_back({row, std::move(kind), std::move(result)});
}

}  // namespace

Examiner::Examiner(const BuiltProblem& built, const Program& solution, Isolation isolation)
    : limits_(built.limits_for(solution)), caller_(solution, limits_, isolation), rules_(built) {}

CaseResult Examiner::judge_fresh(const Row& row) {
  return grade(row.parsed(), caller_.call_fresh(row.input), limits_, rules_);
}

std::string Examiner::diagnose(const Row& row, std::string_view answer) {
  if (answer == row.expected) return "";
  const auto posed = row.parsed();
  auto actual = parse_answer(answer);
  return rules_.check(posed.input, posed.expected, actual).diagnosis;
}

bool Examiner::repeat_fresh(std::span<const Row> rows, std::size_t row, Findings& findings,
                            double& spent_seconds) {
  const os::Stopwatch repeating;
  auto result = judge_fresh(rows[row]);
  spent_seconds += repeating.seconds();
  const bool passed = result.verdict == Verdict::ac;
  note_failure(findings, row, std::move(result));
  return passed;
}

Examiner::Findings Examiner::examine(std::span<const Row> rows, const Guide& guide) {
  std::vector<std::string_view> inputs;
  inputs.reserve(rows.size());
  for (const auto& row : rows) inputs.push_back(row.input);
  const auto safer = stricter(caller_.isolation());
  const auto batch = caller_.call_batch(inputs, guide.enough);

  Findings findings;
  bool disagreed = batch.disagreed;
  for (const auto answer : batch.answers) {
    const auto row = findings.judged++;
    auto diagnosis = diagnose(rows[row], answer);
    if (diagnosis.empty()) continue;
    const bool affordable =
        confirming_seconds_ < free_confirming_seconds + (confirming_share * age_.seconds());
    if (!affordable && !guide.must_confirm(row)) {
      findings.failures.push_back({row, std::move(diagnosis)});
      continue;
    }
    disagreed = repeat_fresh(rows, row, findings, confirming_seconds_);
    if (disagreed || guide.stop_at_failure || guide.enough()) break;
  }
  if (batch.fresh && findings.judged == batch.answers.size()) {
    const auto row = findings.judged++;
    note_failure(findings, row, grade(rows[row].parsed(), *batch.fresh, limits_, rules_));
  } else if (findings.judged > 1 && findings.failures.empty() && !disagreed &&
             spot_check_seconds_ < spot_check_share * age_.seconds()) {
    // The last call of a batch has had the most state to inherit.
    disagreed = !repeat_fresh(rows, findings.judged - 1, findings, spot_check_seconds_);
  }
  if (disagreed) findings.safer_isolation = safer;
  return findings;
}

}  // namespace judge
