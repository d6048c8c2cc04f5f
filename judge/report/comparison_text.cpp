#include "report/comparison_text.hpp"

#include <algorithm>
#include <utility>

#include "report/case_text.hpp"
#include "report/evidence_text.hpp"
#include "report/vote_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

std::string first_failure_of(const ComparedSolution& solution) {
  if (solution.skip != Skip::none) return "skipped";
  const auto* failure = solution.run.first_failure();
  return failure != nullptr ? failure->stored.name : "";
}

std::vector<Cell> comparison_row(const ComparedSolution& solution) {
  const auto& run = solution.run;
  const auto verdict = solution.verdict();
  const auto tone = solution.surprising()
                        ? Tone::bad
                        : tone_of(verdict == solution.expected ? Verdict::ac : verdict);
  const auto* mark = verdict == solution.expected ? "✓" : "·";
  const bool ran = run.compiled && verdict != Verdict::skip;
  return {{solution.surprising() ? "✗" : mark, tone},
          {Path(run.file).filename()},
          {short_code_of(verdict), tone},
          {std::string(code_of(solution.expected))},
          {ran ? fmt::format("{}/{}", run.count(Verdict::ac), run.cases.size()) : ""},
          {ran ? fmt::format("{:.2f}", run.time_ms()) : ""},
          {ran ? fmt::format("{:.1f}", run.memory_mb()) : ""},
          {first_failure_of(solution)}};
}

std::string sweep_summary(const VerifyResult& sweep, const Signature& signature) {
  if (!sweep.compiled) return "";
  if (sweep.counterexample) {
    return (sweep.smallest ? "smallest: " : "fails: ") +
           describe_input(signature, sweep.counterexample->stored.input, 60);
  }
  if (sweep.suspect)
    return "suspect: " + describe_input(signature, sweep.suspect->stored.input, 60);
  if (sweep.complete()) {
    return (sweep.evidence.has(Gap::unknown_length) ? "no failure in all " : "verified on all ") +
           counted(sweep.status.checked, "input") +
           (sweep.hazards.empty() ? "" : ", " + counted(sweep.hazards.size(), "hazard"));
  }
  if (const auto open = sweep.evidence.count(lacks_answer); open > 0)
    return fmt::format("no answer was checked on {} of {}", with_commas(open),
                       counted(sweep.status.checked, "input"));
  return fmt::format("unfinished: no failure in {}", counted(sweep.status.checked, "input"));
}

/// Puts a line with its folder above each run of rows whose files share one.
std::string with_folders(const std::string& table, const std::vector<Path>& files,
                         const Screen& screen) {
  const auto lines = split(table, '\n');
  auto text = std::string(lines.front()) + '\n';
  Path folder;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (std::exchange(folder, files[i].parent_path()) != files[i].parent_path()) {
      text += screen.table({{{(folder.empty() ? "." : folder.string()) + '/', Tone::strong}}}, "E");
    }
    text.append(lines[i + 1]) += '\n';
  }
  return text + '\n';
}

std::string remark_on(const ComparedSolution& solution) {
  if (solution.skip != Skip::none)
    return fmt::format("{} was skipped: {}.", solution.run.file, solution.skipped_because);
  if (!solution.surprising()) return "";
  const auto* failure = solution.failure();
  const auto* advice = solution.run.compiled
                           ? "Correct its judge-expect comment, or add a case that it fails."
                           : "`run` shows the compiler's errors.";
  return fmt::format(
      "{} got {}, not {}. {}", solution.run.file, code_of(solution.verdict()),
      code_of(solution.expected),
      failure != nullptr ? clip(replace_all(failure->message, "\n", " "), 200) : advice);
}

bool can_go_on(const ComparedSolution& solution) {
  const auto evidence = solution.evidence();
  return solution.verdict() == Verdict::incomplete &&
         (evidence.has(Gap::not_tried) || evidence.has(Gap::sampled));
}

/// Files often share a gap, so each kind is told once, of the first file that has it.
std::string gaps_text(const Comparison& comparison, const Screen& screen) {
  std::map<Gap, std::string> told;
  for (const auto& solution : comparison.solutions) {
    if (is_failure(solution.verdict())) continue;
    const auto evidence = solution.evidence();
    for (const auto& [gap, extent] : evidence.gaps) {
      if (gap < Gap::may_be_invalid)
        told.try_emplace(
            gap, Path(solution.run.file).filename().string() + ": " + sentences_on(gap, extent));
    }
  }
  std::string text;
  for (const auto& [gap, sentences] : told) text += screen.paragraph(sentences, 0, Tone::warning);
  return text;
}

}  // namespace

std::string comparison_text(const Comparison& comparison, const Screen& screen) {
  const auto& signature = comparison.problem.signature;
  std::vector<std::vector<Cell>> rows(1);
  for (const auto* title : {"", "file", "got", "want", "passed", "ms", "MB", "first failure"}) {
    rows[0].push_back({title, Tone::faint});
  }
  std::vector<std::vector<Cell>> sweeps{{rows[0][0], rows[0][1], {"on every input", Tone::faint}}};
  std::vector<Path> files;
  std::string remarks;
  for (const auto& solution : comparison.solutions) {
    files.emplace_back(solution.run.file);
    rows.push_back(comparison_row(solution));
    sweeps.push_back({rows.back()[0],
                      rows.back()[1],
                      {solution.sweep ? sweep_summary(*solution.sweep, signature) : ""}});
    remarks +=
        screen.paragraph(remark_on(solution), 0, solution.surprising() ? Tone::bad : Tone::warning);
  }
  auto tables = with_folders(screen.table(rows, "lLllrrrL", 0, 1), files, screen);
  if (std::ranges::any_of(comparison.solutions,
                          [](const auto& solution) { return solution.sweep.has_value(); })) {
    tables += with_folders(screen.table(sweeps, "lLl", 0, 1), files, screen);
  }
  const auto surprises = comparison.surprises();
  const auto unfinished = comparison.count(Verdict::incomplete);
  const auto judged = comparison.solutions.size() - comparison.count(Verdict::skip);
  const auto finished = judged - unfinished;
  auto summary = fmt::format("{} of {} as expected.", finished - surprises,
                             counted(finished, unfinished > 0 ? "finished solution" : "solution"));
  if (finished == 0) summary = "No solution has a verdict yet.";
  if (!comparison.vote.disagreements.empty()) summary = "The answers differ. " + summary;
  if (unfinished > 0) summary += fmt::format(" {} not fully checked (AC?).", unfinished);
  if (std::ranges::any_of(comparison.solutions, can_go_on)) summary += " Run it again to go on.";
  return problem_line(comparison.problem, screen) + vote_text(comparison, true, screen) + tables +
         remarks + gaps_text(comparison, screen) + vote_text(comparison, false, screen) +
         screen.paragraph(summary, 0, tone_of(comparison.verdict()));
}

}  // namespace judge::report
