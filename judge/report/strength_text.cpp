#include "report/strength_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

std::string missed_text(const MissedMutant& missed, const Signature& signature,
                        const Screen& screen) {
  const auto& failure = missed.counterexample;
  const auto place = missed.mutation.line > 0
                         ? fmt::format("{}:{}", missed.file, missed.mutation.line)
                         : missed.file;
  const auto input = failure.stored.large ? failure.stored.large->text()
                                          : describe_input(signature, failure.stored.input, 60);
  return screen.paragraph("✗ " + place + ": " + describe(missed.mutation), 0, Tone::bad) +
         screen.paragraph(say("{verdict} on {input}", failure.kind(), input), 4);
}

std::string files_table(const std::vector<MutatedFile>& files, const Screen& screen) {
  std::vector<std::vector<Cell>> rows{
      headings({say("file"), say("caught"), say("missed"), say("equivalent"), say("undecided")})};
  for (const auto& [file, text, counts] : files) {
    rows.push_back({{file},
                    {with_commas(counts.caught)},
                    {with_commas(counts.missed), counts.missed > 0 ? Tone::bad : Tone::plain},
                    {with_commas(counts.equivalent)},
                    {with_commas(counts.undecided)}});
  }
  return screen.table(rows, "E") + '\n';
}

Message advice_on(const StrengthResult& result) {
  Messages advice;
  if (!result.saved.empty()) {
    Words names;
    for (const auto& stored : result.saved) names.push_back(stored.name);
    advice.push_back(say_n(names.size(), "Stored {count} case to catch them, in {place}: {names}.",
                           "Stored {count} cases to catch them, in {place}: {names}.",
                           result.saved.back().place, join(names, ", ")));
  } else if (!result.missed.empty()) {
    advice.push_back(say("--save stores the fewest cases that catch the missed ones."));
  }
  if (result.counts.undecided > 0) {
    advice.push_back(result.listed ? say("Run it again to go on with the undecided ones, or lift "
                                         "the limit with --budget 0.")
                                   : say("A sample cannot prove a mutant right, so some stay "
                                         "undecided. Run it again to try more inputs."));
  }
  return sentences(advice);
}

}  // namespace

Message counts_sentence(const MutantCounts& counts) {
  return say_n(counts.total(),
               "{count} mutant: {caught} caught, {missed} missed, {equivalent} equivalent, "
               "{undecided} undecided.",
               "{count} mutants: {caught} caught, {missed} missed, {equivalent} equivalent, "
               "{undecided} undecided.",
               with_commas(counts.caught), with_commas(counts.missed),
               with_commas(counts.equivalent), with_commas(counts.undecided));
}

std::string strength_text(const StrengthResult& result, const Signature& signature,
                          const Screen& screen) {
  constexpr std::size_t most_shown = 12;
  std::string text;
  for (std::size_t i = 0; i < std::min(result.missed.size(), most_shown); ++i)
    text += missed_text(result.missed[i], signature, screen);
  if (result.missed.size() > most_shown)
    text += screen.paragraph(
        say("and {count} more; --html and --json have all", result.missed.size() - most_shown), 2,
        Tone::faint);
  if (!text.empty()) text += '\n';
  if (result.files.size() > 1) text += files_table(result.files, screen);
  for (const auto& note : result.notes) text += screen.paragraph(note, 0, Tone::warning);
  const auto tone = result.counts.undecided > 0 ? Tone::warning : Tone::good;
  return text +
         screen.paragraph(counts_sentence(result.counts), 0,
                          result.missed.empty() ? tone : Tone::bad) +
         screen.paragraph(advice_on(result));
}

}  // namespace judge::report
