#include "report/vote_text.hpp"

#include "report/case_text.hpp"
#include "report/counts.hpp"

namespace judge::report {

Message disagreement_headline(const Disagreement& disagreement) {
  if (disagreement.outvotes_reference) {
    return say(
        "The reference may be wrong: {count} other files agree with each other, and not with it.",
        disagreement.opinions.front().files.size());
  }
  return disagreement.may_be_invalid
             ? say("The solutions disagree on this input, but it may be invalid.")
             : say("The solutions disagree on this input. Without a reference, none is called "
                   "wrong.");
}

Message opinion_text(const Opinion& opinion, std::size_t width) {
  const auto count = opinion.files.size();
  if (opinion.verdict != Verdict::ac)
    return say_n(count, "{count} gets {verdict}", "{count} get {verdict}",
                 code_of(opinion.verdict));
  return say_n(count, "{count} says {answer}", "{count} say {answer}",
               preview(opinion.answer, width));
}

std::string disagreement_text(const Disagreement& disagreement, const Signature& signature,
                              const Screen& screen) {
  auto text = screen.paragraph(disagreement_headline(disagreement), 0,
                               disagreement.may_be_invalid ? Tone::warning : Tone::bad) +
              input_text(disagreement.asked, signature, screen);
  for (const auto& opinion : disagreement.opinions) {
    constexpr std::size_t most_files = 5;
    auto files = opinion.files;
    if (files.size() > most_files) {
      files.resize(most_files - 1);
      files.push_back(screen.text_of(say("and {count} more", opinion.files.size() - files.size())));
    }
    text += screen.paragraph(opinion_text(opinion, screen.width - 20), 4, Tone::strong) +
            screen.paragraph(join(files, ", "), 6);
  }
  return text;
}

std::string vote_text(const Comparison& comparison, bool against_reference, const Screen& screen) {
  const auto& [files, inputs, disagreements] = comparison.vote;
  if (disagreements.empty() && inputs > 0 && !against_reference) {
    return screen.paragraph(say(
        "The {count} solutions were held to each other on at least {inputs}, and did not disagree.",
        files, input_count(inputs)));
  }
  std::string text;
  for (const auto& disagreement : disagreements) {
    if (disagreement.outvotes_reference == against_reference)
      text += disagreement_text(disagreement, comparison.problem.signature, screen) + '\n';
  }
  return text;
}

}  // namespace judge::report
