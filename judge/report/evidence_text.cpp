#include "report/evidence_text.hpp"

#include "report/counts.hpp"

namespace judge::report {

Message sentences_on(Gap gap, const Evidence::Extent& extent) {
  const auto inputs = input_count(extent.inputs);
  const auto& example = extent.example;
  switch (gap) {
    case Gap::no_efficiency_limit:
      return sentences({example, say("The site's efficiency tests have a tighter limit.")});
    case Gap::unknown_length:
      return say(
          "The length of the answer was not checked on {inputs}: C returns only a pointer, so "
          "items past the expected ones go unseen.",
          inputs);
    case Gap::limits_only:
      return sentences({say("{inputs} had no expected answer, so only time, memory and crashes "
                            "were judged there.",
                            inputs),
                        example});
    case Gap::luck_not_varied:
      return say(
          "On {inputs}, the check for luck ran out of time or memory, so this may hold: {doubt}",
          inputs, example);
    case Gap::no_reference:
      return say(
          "No answer was checked on {inputs}, since the problem has no reference. Save a correct "
          "solution as cases/reference.py, or in another language.",
          inputs);
    case Gap::slow_reference:
      return sentences(
          {say("No answer was checked on {inputs}, since the reference is too slow.", inputs),
           example});
    case Gap::lucky_reference:
      return sentences({say("No answer was checked on {inputs}.", inputs), example,
                        say("If any order is right, set \"any_order\": true in problem.json.")});
    case Gap::failed_reference:
      return sentences(
          {say("The judge left out {inputs} on which the reference fails.", inputs), example});
    case Gap::out_of_type:
      return sentences(
          {say("The judge left out {inputs} on which the answer may not fit its type.", inputs),
           example});
    case Gap::uneven_table:
      return say(
          "The judge left out {inputs} with rows of several lengths. C gets one length for all "
          "rows, so the short ones were filled with zeros, which may change the answer.",
          inputs);
    case Gap::inexact_input:
      return say(
          "The judge left out {inputs} with an integer above 2^53, which a JavaScript number "
          "cannot hold exactly. The file does not pass there, but the site would round such an "
          "input.",
          inputs);
    case Gap::invalid_draw:
      return sentences(
          {say("The judge left out {inputs} that came out invalid.", inputs), example});
    case Gap::nothing_drawn:
      return say(
          "Nothing usable was drawn, so only the stored cases were judged. Describe the inputs "
          "under \"inputs\" in problem.json, or write `generate` in the rules.");
    case Gap::size_not_reached:
      return sentences({say("The largest input was not tried."), example});
    case Gap::may_be_invalid:
      return say("An input failed, but it may break a line under \"unread\" in problem.json.");
    case Gap::sampled:
      return say("The inputs are a sample, which proves nothing about the rest.");
    default:
      return say("The judge did not get to {inputs}.", inputs);
  }
}

Messages gap_sentences(const Evidence& evidence) {
  Messages all;
  for (const auto& [gap, extent] : evidence.gaps) {
    if (gap < Gap::may_be_invalid) all.push_back(sentences_on(gap, extent));
  }
  return all;
}

std::string evidence_text(const Evidence& evidence, const Screen& screen) {
  std::string text;
  for (const auto& message : gap_sentences(evidence))
    text += screen.paragraph(message, 0, Tone::warning);
  return text;
}

}  // namespace judge::report
