#include "report/verify_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "report/case_text.hpp"
#include "report/run_text.hpp"

namespace judge::report {
namespace {

std::string rate_of(const SweepStatus& status) {
  return with_commas(static_cast<std::uint64_t>(status.rate())) + "/s";
}

std::string extent_of(const SweepStatus& status) {
  auto text = status.total ? fmt::format("{} of {} inputs", with_commas(status.checked),
                                         with_commas(*status.total))
                           : counted(status.checked, "input");
  if (status.complete()) text = "all " + counted(status.checked, "input");
  if (status.checked_now == 0)
    return text + (status.checked > 0 ? " in earlier calls (--restart forgets them)" : "");
  if (status.checked > status.checked_now)
    text += fmt::format(", {} of them now,", with_commas(status.checked_now));
  return text + fmt::format(" in {} ({})", format_duration(status.seconds), rate_of(status));
}

std::string rest_of(const SweepStatus& status) {
  const auto left = status.seconds_left();
  return (left ? fmt::format("The rest would take about {}. ", format_duration(*left)) : "") +
         "Run it again to go on, or lift the limit with --budget 0.";
}

std::string failure_counts(const VerifyResult& result) {
  Words kinds;
  for (const auto& [kind, count] : result.failures_by_kind)
    kinds.push_back(fmt::format("{} {}", with_commas(count), kind));
  auto text = fmt::format("Wrong on {}{}: {}.", result.status.complete() ? "" : "at least ",
                          counted(result.status.failed, "input"), join(kinds, ", "));
  if (result.confirmed < result.status.failed)
    text += fmt::format(" Of these, {} were also run in a fresh process.",
                        with_commas(result.confirmed));
  return text;
}

std::string conclusion(const VerifyResult& result) {
  const auto& status = result.status;
  if (!result.counterexample) {
    if (status.complete()) return "";
    return status.total ? rest_of(status)
                        : "They are a random sample, which proves nothing about the rest. Run it "
                          "again for more.";
  }
  if (!status.total)
    return "The input above was found in a sample and shrunk; a smaller one may still fail.";
  if (!result.smallest)
    return "It stopped before it knew whether a smaller input fails. " + rest_of(status);
  return "The input above is the smallest that fails." +
         (status.remaining > 0 ? " The count is unfinished. " + rest_of(status) : "");
}

std::string first_failure_of(const ComparedSolution& solution) {
  if (!solution.skipped_because.empty()) return "skipped";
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
          {verdict == Verdict::incomplete ? "AC?" : std::string(code_of(verdict)), tone},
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
  if (sweep.status.complete()) return "verified on all " + counted(sweep.status.checked, "input");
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
  if (!solution.skipped_because.empty())
    return fmt::format("{} was skipped: {}.", solution.run.file, solution.skipped_because);
  if (!solution.surprising()) return "";
  const auto* failure = solution.failure();
  const auto* advice = solution.run.compiled
                           ? "Correct its judge-expect comment, or add a case that it fails."
                           : "`run` shows the compiler's errors.";
  return fmt::format("{} got {}, not {}. {}", solution.run.file, code_of(solution.verdict()),
                     code_of(solution.expected),
                     failure != nullptr ? clip(failure->message, 200) : advice);
}

}  // namespace

std::string progress_line(const SweepStatus& status, const Screen& screen) {
  constexpr std::size_t bar_width = 16;
  std::string line = with_commas(status.checked);
  if (status.total) {
    std::string bar;
    const auto done = bar_width * (*status.total - status.remaining) / *status.total;
    for (std::size_t i = 0; i < bar_width; ++i) bar += i < done ? "█" : "░";
    line = fmt::format("{} {}/{}", bar, line, with_commas(*status.total));
  }
  line += "  " + rate_of(status);
  if (const auto left = status.seconds_left())
    line += fmt::format("  {} left", format_duration(*left));
  if (status.failed > 0) line += fmt::format("  {} failed", with_commas(status.failed));
  return clip(line, screen.width - 1);
}

std::string verify_text(const VerifyResult& result, const Signature& signature,
                        const Screen& screen) {
  const auto verdict = result.verdict();
  auto text = compiler_text(result.compiler_text, result.compiled, screen);
  for (const auto& note : result.notes) text += screen.paragraph(note, 0, Tone::warning);
  if (result.counterexample)
    text += case_line(*result.counterexample, screen) +
            failure_text(*result.counterexample, signature, screen) + '\n';
  auto headline = fmt::format("{} ({}): checked {}.", code_of(verdict), meaning_of(verdict),
                              extent_of(result.status));
  if (verdict == Verdict::ac)
    headline = fmt::format("AC: verified on {}.", extent_of(result.status));
  if (verdict == Verdict::incomplete)
    headline = fmt::format("INCOMPLETE: no failure in {}.", extent_of(result.status));
  if (verdict == Verdict::ce)
    return text + screen.paragraph("CE (compile error): no input was run.", 0, Tone::bad);
  text += screen.paragraph(headline, 0, tone_of(verdict)) + screen.paragraph(conclusion(result));
  return text + (result.counted_all && result.counterexample
                     ? screen.paragraph(failure_counts(result))
                     : "");
}

std::string comparison_text(const Comparison& comparison, const Signature& signature,
                            const Screen& screen) {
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
  auto summary = fmt::format("{} of {} as expected.", judged - surprises - unfinished,
                             counted(judged, "solution"));
  if (unfinished > 0)
    summary +=
        fmt::format(" {} unfinished (AC?): run it again to go on.", counted(unfinished, "sweep"));
  return tables + remarks + screen.paragraph(summary, 0, surprises > 0 ? Tone::bad : Tone::good);
}

}  // namespace judge::report
