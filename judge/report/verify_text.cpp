#include "report/verify_text.hpp"

#include "report/case_text.hpp"
#include "report/counts.hpp"
#include "report/evidence_text.hpp"
#include "report/run_text.hpp"
#include "report/unread_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

Message rate_of(const VerifyStatus& status) {
  return say("{rate}/s", with_commas(static_cast<std::uint64_t>(status.rate())));
}

Message inputs_of(const VerifyResult& result) {
  const auto& status = result.status;
  if (result.complete()) return say_n(status.checked, "all {count} input", "all {count} inputs");
  if (!status.total) return input_count(status.checked);
  return say("{checked} of {total} inputs", with_commas(status.checked),
             with_commas(*status.total));
}

/// A noun phrase: how many inputs were checked, and when.
Message extent_of(const VerifyResult& result) {
  const auto& status = result.status;
  auto inputs = inputs_of(result);
  if (status.checked == 0) return inputs;
  if (status.checked_now == 0)
    return say("{inputs} in earlier calls (--restart forgets them)", inputs);
  const auto time = format_duration(status.seconds);
  if (status.checked == status.checked_now)
    return say("{inputs} in {time} ({rate})", inputs, time, rate_of(status));
  return say("{inputs}, {now} of them now, in {time} ({rate})", inputs,
             with_commas(status.checked_now), time, rate_of(status));
}

Message headline_of(const VerifyResult& result) {
  const auto verdict = result.verdict();
  if (verdict == Verdict::ce) return say("{verdict}: no input was run.", verdict_name(verdict));
  const auto extent = extent_of(result);
  if (verdict == Verdict::ac && !result.evidence.has(Gap::unknown_length))
    return say("AC: verified on {extent}.", extent);
  if (verdict != Verdict::incomplete)
    return say("{verdict}: checked {extent}.", verdict_name(verdict), extent);
  return result.suspect ? say("INCOMPLETE: a suspect in {extent}.", extent)
                        : say("INCOMPLETE: no failure in {extent}.", extent);
}

Message rest_of(const VerifyStatus& status) {
  const auto left = status.seconds_left();
  return sentences(
      {left ? say("The rest would take about {time}.", format_duration(*left)) : Message(),
       say("Run it again to go on, or lift the limit with --budget 0.")});
}

Message failure_counts(const VerifyResult& result) {
  Messages kinds;
  for (const auto& [kind, count] : result.failures_by_kind)
    kinds.push_back(say("{count} {diagnosis}", with_commas(count), kind));
  const auto inputs = input_count(result.status.failed);
  auto counts = result.complete()
                    ? say("Wrong on {inputs}: {kinds}.", inputs, joined(kinds, ", "))
                    : say("Wrong on at least {inputs}: {kinds}.", inputs, joined(kinds, ", "));
  if (result.confirmed >= result.status.failed) return counts;
  return sentences({counts, say("Of these, {count} were also run in a fresh process.",
                                with_commas(result.confirmed))});
}

Message reach_of(const VerifyResult& result, const Signature& signature) {
  Messages lengths;
  for (std::size_t i = 0; i < result.largest.size() && !result.status.total; ++i) {
    if (result.largest[i] >= 0)
      lengths.push_back(say("{length} for {parameter}", with_commas(result.largest[i]),
                            signature.parameters.at(i).name));
  }
  if (lengths.empty()) return {};
  return say("The greatest length tried was {lengths}.", joined(lengths, ", "));
}

std::string suspect_text(const CaseResult& suspect, const Messages& unread,
                         const Signature& signature, const Screen& screen) {
  auto text =
      case_line(suspect, screen) + failure_text(suspect, signature, screen) + '\n' +
      screen.paragraph(
          say("This input may be invalid, since these lines are not part of the constraints:"), 0,
          Tone::warning);
  for (const auto& row : unread_rows(unread, 4, screen.width - 2)) text += screen.paragraph(row, 2);
  return text;
}

Message conclusion_without_failure(const VerifyResult& result) {
  if (result.complete()) {
    if (result.hazards.empty()) return {};
    return say("Every answer is right here, but on another machine a hazard may change that.");
  }
  if (result.evidence.has(Gap::nothing_drawn)) return {};
  if (result.status.total)
    return result.evidence.has(Gap::not_tried) ? rest_of(result.status) : Message();
  return say("They are a sample, which proves nothing about the rest. Run it again for more.");
}

Message conclusion(const VerifyResult& result) {
  const auto& status = result.status;
  if (result.suspect) {
    return say(
        "If it obeys them, the solution is wrong, and `case add` stores it. To settle this for "
        "good, write the rules and delete the lines from \"unread\" in problem.json.");
  }
  if (!result.counterexample) return conclusion_without_failure(result);
  if (result.counterexample->stored.large)
    return say("`judge growth` shows how its time and memory grow with the size.");
  if (result.unlisted) return say("The input above is a stored case, which `run` fails too.");
  if (!status.total)
    return say("The input above was found in a sample and shrunk; a smaller one may still fail.");
  if (!result.smallest)
    return sentences(
        {say("It stopped before it knew whether a smaller input fails."), rest_of(status)});
  auto smallest = say("The input above is the smallest that fails.");
  if (status.remaining == 0) return smallest;
  return sentences({smallest, say("The count is unfinished."), rest_of(status)});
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
  Messages parts{line, rate_of(status)};
  if (const auto left = status.seconds_left())
    parts.push_back(say("{time} left", format_duration(*left)));
  if (status.failed > 0) parts.push_back(say("{count} failed", with_commas(status.failed)));
  return clip(screen.text_of(joined(parts, "  ")), screen.width - 1);
}

std::string verify_text(const VerifyResult& result, const Signature& signature,
                        const Screen& screen) {
  const auto verdict = result.verdict();
  auto text = compiler_text(result.compiler_text, result.compiled, screen);
  for (const auto& note : result.notes) text += screen.paragraph(note, 0, Tone::warning);
  for (const auto& hazard : result.hazards) {
    text += screen.paragraph(
                say("! Hazard, first seen on {input}", describe_input(signature, hazard.input, 60)),
                0, Tone::warning) +
            screen.paragraph(clipped(hazard.message, 4 * screen.width), 4);
  }
  if (result.counterexample)
    text += case_line(*result.counterexample, screen) +
            failure_text(*result.counterexample, signature, screen) + '\n';
  if (result.suspect) text += suspect_text(*result.suspect, result.unread, signature, screen);
  text += screen.paragraph(headline_of(result), 0, tone_of(verdict));
  if (verdict == Verdict::ce) return text;
  text += screen.paragraph(conclusion(result));
  if (!result.counterexample && !result.suspect)
    text += screen.paragraph(reach_of(result, signature)) + evidence_text(result.evidence, screen);
  return text + (result.counted_all && result.counterexample
                     ? screen.paragraph(failure_counts(result))
                     : "");
}

std::string saved_text(const VerifyResult& result, const Screen& screen) {
  if (!result.saved) return "";
  const auto& [name, place] = std::tie(result.saved->name, result.saved->place);
  std::string notes;
  for (const auto& note : result.saving_notes) notes += screen.note(note);
  return screen.paragraph(result.newly_saved
                              ? say("Stored as {name} in {place}.", name, place)
                              : say("It is already stored as {name} ({place}).", name, place)) +
         notes;
}

}  // namespace judge::report
