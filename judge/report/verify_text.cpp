#include "report/verify_text.hpp"

#include "report/case_text.hpp"
#include "report/evidence_text.hpp"
#include "report/run_text.hpp"
#include "report/unread_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

std::string rate_of(const VerifyStatus& status) {
  return with_commas(static_cast<std::uint64_t>(status.rate())) + "/s";
}

std::string extent_of(const VerifyResult& result) {
  const auto& status = result.status;
  auto text = status.total ? fmt::format("{} of {} inputs", with_commas(status.checked),
                                         with_commas(*status.total))
                           : counted(status.checked, "input");
  if (result.complete()) text = "all " + counted(status.checked, "input");
  if (status.checked_now == 0)
    return text + (status.checked > 0 ? " in earlier calls (--restart forgets them)" : "");
  if (status.checked > status.checked_now)
    text += fmt::format(", {} of them now,", with_commas(status.checked_now));
  return text + fmt::format(" in {} ({})", format_duration(status.seconds), rate_of(status));
}

std::string rest_of(const VerifyStatus& status) {
  const auto left = status.seconds_left();
  return (left ? fmt::format("The rest would take about {}. ", format_duration(*left)) : "") +
         "Run it again to go on, or lift the limit with --budget 0.";
}

std::string failure_counts(const VerifyResult& result) {
  Words kinds;
  for (const auto& [kind, count] : result.failures_by_kind)
    kinds.push_back(fmt::format("{} {}", with_commas(count), kind));
  auto text = fmt::format("Wrong on {}{}: {}.", result.complete() ? "" : "at least ",
                          counted(result.status.failed, "input"), join(kinds, ", "));
  if (result.confirmed < result.status.failed)
    text += fmt::format(" Of these, {} were also run in a fresh process.",
                        with_commas(result.confirmed));
  return text;
}

std::string reach_of(const VerifyResult& result, const Signature& signature) {
  Words lengths;
  for (std::size_t i = 0; i < result.largest.size() && !result.status.total; ++i) {
    if (result.largest[i] >= 0)
      lengths.push_back(fmt::format("{} for {}", with_commas(result.largest[i]),
                                    signature.parameters.at(i).name));
  }
  return lengths.empty() ? ""
                         : fmt::format("The greatest length tried was {}.", join(lengths, ", "));
}

std::string suspect_text(const CaseResult& suspect, const Words& unread, const Signature& signature,
                         const Screen& screen) {
  auto text =
      case_line(suspect, screen) + failure_text(suspect, signature, screen) + '\n' +
      screen.paragraph(
          "This input may be invalid, since these lines are not part of the constraints:", 0,
          Tone::warning);
  for (const auto& row : unread_rows(unread, 4, screen.width - 2)) text += screen.paragraph(row, 2);
  return text;
}

std::string conclusion(const VerifyResult& result) {
  const auto& status = result.status;
  if (result.suspect) {
    return "If it obeys them, the solution is wrong, and `case add` stores it. To settle this for "
           "good, write the rules and delete the lines from \"unread\" in problem.json.";
  }
  if (result.counterexample && result.counterexample->stored.large)
    return "`judge growth` shows how its time and memory grow with the size.";
  if (!result.counterexample) {
    if (result.complete()) {
      return result.hazards.empty()
                 ? ""
                 : "Every answer is right here, but on another machine a hazard may change that.";
    }
    if (result.evidence.has(Gap::nothing_drawn)) return "";
    if (status.total) return result.evidence.has(Gap::not_tried) ? rest_of(status) : "";
    return "They are a sample, which proves nothing about the rest. Run it again for more.";
  }
  if (result.unlisted) return "The input above is a stored case, which `run` fails too.";
  if (!status.total)
    return "The input above was found in a sample and shrunk; a smaller one may still fail.";
  if (!result.smallest)
    return "It stopped before it knew whether a smaller input fails. " + rest_of(status);
  return "The input above is the smallest that fails." +
         (status.remaining > 0 ? " The count is unfinished. " + rest_of(status) : "");
}

}  // namespace

std::string progress_line(const VerifyStatus& status, const Screen& screen) {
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
  for (const auto& hazard : result.hazards) {
    text +=
        screen.paragraph("! Hazard, first seen on " + describe_input(signature, hazard.input, 60),
                         0, Tone::warning) +
        screen.paragraph(clip(hazard.message, 4 * screen.width), 4);
  }
  if (result.counterexample)
    text += case_line(*result.counterexample, screen) +
            failure_text(*result.counterexample, signature, screen) + '\n';
  if (result.suspect) text += suspect_text(*result.suspect, result.unread, signature, screen);
  auto headline =
      fmt::format("{} ({}): checked {}.", code_of(verdict), meaning_of(verdict), extent_of(result));
  if (verdict == Verdict::ac && !result.evidence.has(Gap::unknown_length))
    headline = fmt::format("AC: verified on {}.", extent_of(result));
  if (verdict == Verdict::incomplete)
    headline = fmt::format("INCOMPLETE: {} in {}.", result.suspect ? "a suspect" : "no failure",
                           extent_of(result));
  if (verdict == Verdict::ce)
    return text + screen.paragraph("CE (compile error): no input was run.", 0, Tone::bad);
  text += screen.paragraph(headline, 0, tone_of(verdict)) + screen.paragraph(conclusion(result));
  if (!result.counterexample && !result.suspect)
    text += screen.paragraph(reach_of(result, signature)) + evidence_text(result.evidence, screen);
  return text + (result.counted_all && result.counterexample
                     ? screen.paragraph(failure_counts(result))
                     : "");
}

std::string saved_text(const VerifyResult& result, const Screen& screen) {
  if (!result.saved) return "";
  const auto& [name, place] = std::tie(result.saved->name, result.saved->place);
  const auto notes = screen.paragraph(join(result.saving_notes, " "));
  return screen.paragraph(result.newly_saved
                              ? fmt::format("Stored as {} in {}.", name, place)
                              : fmt::format("It is already stored as {} ({}).", name, place)) +
         notes;
}

}  // namespace judge::report
