#include "report/comparison_text.hpp"

#include <algorithm>
#include <utility>

#include "report/case_text.hpp"
#include "report/counts.hpp"
#include "report/evidence_text.hpp"
#include "report/vote_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

Message first_failure_of(const ComparedSolution& solution) {
  if (solution.skip != Skip::none) return say("skipped");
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
          {Path(run.file).filename().string()},
          {short_code_of(verdict), tone},
          {std::string(code_of(solution.expected))},
          {ran ? fmt::format("{}/{}", run.count(Verdict::ac), run.cases.size()) : ""},
          {ran ? fmt::format("{:.2f}", run.time_ms()) : ""},
          {ran ? fmt::format("{:.1f}", run.memory_mb()) : ""},
          {first_failure_of(solution)}};
}

Message sweep_summary(const VerifyResult& sweep, const Signature& signature) {
  if (!sweep.compiled) return {};
  if (sweep.counterexample) {
    const auto input = describe_input(signature, sweep.counterexample->stored.input, 60);
    return sweep.smallest ? say("smallest: {input}", input) : say("fails: {input}", input);
  }
  if (sweep.suspect)
    return say("suspect: {input}", describe_input(signature, sweep.suspect->stored.input, 60));
  const auto inputs = input_count(sweep.status.checked);
  if (sweep.complete()) {
    auto finding = sweep.evidence.has(Gap::unknown_length)
                       ? say("no failure in all {inputs}", inputs)
                       : say("verified on all {inputs}", inputs);
    if (sweep.hazards.empty()) return finding;
    return finding + ", " + say_n(sweep.hazards.size(), "{count} hazard", "{count} hazards");
  }
  if (const auto open = sweep.evidence.count(lacks_answer); open > 0)
    return say("no answer was checked on {open} of {inputs}", with_commas(open), inputs);
  return say("unfinished: no failure in {inputs}", inputs);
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

Message remark_on(const ComparedSolution& solution) {
  if (solution.skip != Skip::none)
    return say("{file} was skipped: {cause}.", solution.run.file, solution.skipped_because);
  if (!solution.surprising()) return {};
  auto why = solution.run.compiled
                 ? say("Correct its judge-expect comment, or add a case that it fails.")
                 : say("`run` shows the compiler's errors.");
  if (const auto* failure = solution.failure()) {
    why = clipped({replace_all(failure->message.english(), "\n", " "),
                   replace_all(failure->message.korean(), "\n", " ")},
                  200);
  }
  return sentences({surprise_sentence(solution), why});
}

bool can_go_on(const ComparedSolution& solution) {
  const auto evidence = solution.evidence();
  return solution.verdict() == Verdict::incomplete &&
         (evidence.has(Gap::not_tried) || evidence.has(Gap::sampled));
}

/// Files often share a gap, so each kind is told once, of the first file that has it.
std::string gaps_text(const Comparison& comparison, const Screen& screen) {
  std::map<Gap, Message> told;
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
  for (const auto& [gap, message] : told) text += screen.paragraph(message, 0, Tone::warning);
  return text;
}

Message comparison_summary(const Comparison& comparison) {
  const auto unfinished = comparison.count(Verdict::incomplete);
  const auto finished = comparison.solutions.size() - comparison.count(Verdict::skip) - unfinished;
  const auto expected = finished - comparison.surprises();
  Messages all;
  if (!comparison.vote.disagreements.empty()) all.push_back(say("The answers differ."));
  if (finished == 0) {
    all.push_back(say("No solution has a verdict yet."));
  } else if (unfinished == 0) {
    all.push_back(say_n(finished, "{some} of {count} solution as expected.",
                        "{some} of {count} solutions as expected.", expected));
  } else {
    all.push_back(say_n(finished, "{some} of {count} finished solution as expected.",
                        "{some} of {count} finished solutions as expected.", expected));
  }
  if (unfinished > 0) all.push_back(say("{count} not fully checked (AC?).", unfinished));
  if (std::ranges::any_of(comparison.solutions, can_go_on))
    all.push_back(say("Run it again to go on."));
  return sentences(all);
}

}  // namespace

Message surprise_sentence(const ComparedSolution& solution) {
  return say("{file} got {verdict}, not {expected}.", solution.run.file,
             code_of(solution.verdict()), code_of(solution.expected));
}

std::string comparison_text(const Comparison& comparison, const Screen& screen) {
  const auto& signature = comparison.problem.signature;
  std::vector<std::vector<Cell>> rows{headings(
      {"", say("file"), say("got"), say("want"), say("passed"), "ms", "MB", say("first failure")})};
  std::vector<std::vector<Cell>> sweeps{
      {rows[0][0], rows[0][1], {say("on every input"), Tone::faint}}};
  std::vector<Path> files;
  std::string remarks;
  for (const auto& solution : comparison.solutions) {
    files.emplace_back(solution.run.file);
    rows.push_back(comparison_row(solution));
    sweeps.push_back({rows.back()[0],
                      rows.back()[1],
                      {solution.sweep ? sweep_summary(*solution.sweep, signature) : Message()}});
    remarks +=
        screen.paragraph(remark_on(solution), 0, solution.surprising() ? Tone::bad : Tone::warning);
  }
  auto tables = with_folders(screen.table(rows, "lLllrrrL", 0, 1), files, screen);
  if (std::ranges::any_of(comparison.solutions,
                          [](const auto& solution) { return solution.sweep.has_value(); })) {
    tables += with_folders(screen.table(sweeps, "lLl", 0, 1), files, screen);
  }
  return problem_line(comparison.problem, screen) + vote_text(comparison, true, screen) + tables +
         remarks + gaps_text(comparison, screen) + vote_text(comparison, false, screen) +
         screen.paragraph(comparison_summary(comparison), 0, tone_of(comparison.verdict()));
}

}  // namespace judge::report
