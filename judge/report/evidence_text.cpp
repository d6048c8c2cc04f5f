#include "report/evidence_text.hpp"

#include "text/format.hpp"

namespace judge::report {
namespace {

/// {0} is the count of inputs, and {1} the example.
std::string_view wording_of(Gap gap) {
  switch (gap) {
    case Gap::no_efficiency_limit:
      return "{1} The site's efficiency tests have a tighter limit.";
    case Gap::unknown_length:
      return "The length of the answer was not checked on {0}: C returns only a pointer, so items "
             "past the expected ones go unseen.";
    case Gap::limits_only:
      return "{0} had no expected answer, so only time, memory and crashes were judged there. {1}";
    case Gap::luck_not_varied:
      return "On {0}, the check for luck ran out of time or memory, so this may hold: {1}";
    case Gap::no_reference:
      return "No answer was checked on {0}, since the problem has no reference. Save a correct "
             "solution as cases/reference.py, or in another language.";
    case Gap::slow_reference:
      return "No answer was checked on {0}, since the reference is too slow. {1}";
    case Gap::lucky_reference:
      return "No answer was checked on {0}. {1} If any order is right, set \"any_order\": true in "
             "problem.json.";
    case Gap::failed_reference:
      return "The judge left out {0} on which the reference fails. {1}";
    case Gap::out_of_type:
      return "The judge left out {0} on which the answer may not fit its type. {1}";
    case Gap::uneven_table:
      return "The judge left out {0} with rows of several lengths. C gets one length for all rows, "
             "so the short ones were filled with zeros, which may change the answer.";
    case Gap::inexact_input:
      return "The judge left out {0} with an integer above 2^53, which a JavaScript number cannot "
             "hold exactly. The file does not pass there, but the site would round such an input.";
    case Gap::invalid_draw:
      return "The judge left out {0} that came out invalid. {1}";
    case Gap::nothing_drawn:
      return "Nothing usable was drawn, so only the stored cases were judged. Describe the inputs "
             "under \"inputs\" in problem.json, or write `generate` in the rules.";
    case Gap::size_not_reached:
      return "The largest input was not tried. {1}";
    case Gap::may_be_invalid:
      return "An input failed, but it may break a line under \"unread\" in problem.json.";
    case Gap::sampled:
      return "The inputs are a sample, which proves nothing about the rest.";
    default:
      return "The judge did not get to {0}.";
  }
}

}  // namespace

std::string sentences_on(Gap gap, const Evidence::Extent& extent) {
  return std::string(trim(
      fmt::format(fmt::runtime(wording_of(gap)), counted(extent.inputs, "input"), extent.example)));
}

Words gap_sentences(const Evidence& evidence) {
  Words sentences;
  for (const auto& [gap, extent] : evidence.gaps) {
    if (gap < Gap::may_be_invalid) sentences.push_back(sentences_on(gap, extent));
  }
  return sentences;
}

std::string evidence_text(const Evidence& evidence, const Screen& screen) {
  std::string text;
  for (const auto& sentences : gap_sentences(evidence))
    text += screen.paragraph(sentences, 0, Tone::warning);
  return text;
}

}  // namespace judge::report
