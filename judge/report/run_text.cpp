#include "report/run_text.hpp"

#include <algorithm>

#include "report/case_text.hpp"
#include "report/evidence_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

std::string other_failures(const std::vector<const CaseResult*>& failures, const Screen& screen) {
  constexpr std::size_t most = 3;
  std::vector<std::vector<Cell>> rows;
  for (std::size_t i = 0; i < std::min(failures.size(), most); ++i) {
    const auto& failure = *failures[i];
    const auto& message = screen.text_of(failure.message);
    const auto first_line = message.substr(0, message.find('\n'));
    rows.push_back({{"✗ " + failure.stored.name},
                    {std::string(code_of(failure.verdict)), Tone::bad},
                    {failure.diagnosis.empty() ? first_line : failure.diagnosis, Tone::faint}});
  }
  const auto unlisted = failures.size() - rows.size();
  return screen.table(rows, "LlL") +
         (unlisted > 0
              ? screen.paragraph(say("and {count} more; --verbose lists every case", unlisted), 2,
                                 Tone::faint)
              : "");
}

std::string verdict_line(const RunResult& run, const Screen& screen) {
  const auto verdict = run.verdict();
  const auto name = verdict_name(verdict);
  const auto line =
      run.compiled ? say("{verdict}: {passed} of {total} passed. Slowest {time}, peak {memory}.",
                         name, with_commas(run.count(Verdict::ac)), with_commas(run.cases.size()),
                         format_time(run.time_ms()), format_memory(run.memory_mb()))
                   : say("{verdict}: no case was run.", name);
  const auto& shown_name = screen.text_of(name);
  auto text = replace_all(screen.paragraph(line), shown_name, screen.paint(name, tone_of(verdict)));
  if (!run.compiled) return text;
  if (const auto skipped = run.count(Verdict::skip); skipped > 0) {
    text += screen.paragraph(
        say_n(skipped, "{count} case skipped after the time-out; --keep-going runs all.",
              "{count} cases skipped after the time-out; --keep-going runs all."));
  }
  const auto evidence = run.evidence();
  text += evidence_text(evidence, screen);
  if (evidence.has(Gap::no_reference) || evidence.has(Gap::slow_reference))
    text +=
        screen.paragraph(say("If only the limits matter for such a case, tag it \"unanswered\"."));
  return text;
}

}  // namespace

std::string compiler_text(const Message& messages, bool compiled, const Screen& screen) {
  const std::size_t most = compiled ? 5 : 18;
  const auto safe = printable_lines(screen.text_of(messages));
  const auto lines = split(trim(safe), '\n');
  std::string text;
  for (std::size_t i = 0; i < std::min(lines.size(), most); ++i)
    text += clip(lines[i], 4 * screen.width) + '\n';
  if (lines.size() > most)
    text += screen.paragraph(say_n(lines.size() - most, "and {count} line more; --json has all",
                                   "and {count} lines more; --json has all"),
                             2, Tone::faint);
  return text;
}

std::string marks_line(const std::vector<Verdict>& verdicts, const Screen& screen) {
  const auto done = verdicts.size() - std::ranges::count(verdicts, Verdict::skip);
  const auto count = fmt::format(" {}/{}", done, verdicts.size());
  const auto room = screen.width - 2 - (2 * std::to_string(verdicts.size()).size()) - 1;
  const auto group = (verdicts.size() + room - 1) / room;
  std::string line;
  for (auto start = verdicts.begin(); start != verdicts.end();) {
    const auto end = start + std::min<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(group),
                                                      verdicts.end() - start);
    auto shown = Verdict::ac;
    for (const auto worse : {Verdict::incomplete, Verdict::skip})
      shown = std::count(start, end, worse) > 0 ? worse : shown;
    if (std::any_of(start, end, is_failure)) shown = Verdict::wa;
    line += screen.paint(mark_of(shown), tone_of(shown));
    start = end;
  }
  return line + count;
}

std::string run_text(const RunResult& run, const Signature& signature, const Screen& screen,
                     const CaseResult* shown) {
  auto text = compiler_text(run.compiler_text, run.compiled, screen);
  auto failures = run.failures();
  if (shown == nullptr && !failures.empty()) {
    shown = failures.front();
    text += case_line(*shown, screen) +
            failure_text(*shown, signature, screen,
                         run.cases.size() == 1 ? ShownPrints::all : ShownPrints::few) +
            '\n';
  }
  std::erase_if(failures,
                [&](const auto* other) { return other->stored.name == shown->stored.name; });
  return text + other_failures(failures, screen) + verdict_line(run, screen);
}

std::string try_text(const RunResult& run, const Signature& signature, const Screen& screen) {
  const auto text = compiler_text(run.compiler_text, run.compiled, screen);
  if (!run.compiled) return text + verdict_line(run, screen);
  const auto& result = run.cases.front();
  const auto cost =
      fmt::format("{}, {}.", format_time(result.time_ms), format_memory(result.memory_mb));
  if (is_failure(result.verdict)) {
    return text + failure_text(result, signature, screen, ShownPrints::all) +
           screen.paragraph(verdict_name(result.verdict) + ": " + cost, 0, Tone::bad);
  }
  return text +
         explanation_text(
             {.input = result.stored.input, .expected = result.actual.value_or(Value{})}, {},
             signature, screen) +
         prints_text(result.output, ShownPrints::all, screen) +
         (result.verdict == Verdict::ac && result.stored.has_answer()
              ? screen.paragraph(verdict_name(Verdict::ac) + ": " + cost, 0, Tone::good)
              : screen.paragraph(say("It ran without a verdict: {cost}", cost))) +
         evidence_text(result.evidence, screen);
}

std::string crash_study_text(const CrashStudy& study, const Screen& screen) {
  std::string text;
  if (!study.cause.empty()) {
    text +=
        screen.paragraph(say("Under the sanitizers (--debug), {case} gives:", study.case_name)) +
        screen.paragraph(clipped(study.cause, 4 * screen.width), 4, Tone::strong);
  }
  if (!study.gdb_command.empty()) text += screen.offer(say("Open it in gdb:"), study.gdb_command);
  return text;
}

}  // namespace judge::report
