#include "report/strength_html.hpp"

#include <map>

#include "report/html_parts.hpp"
#include "report/strength_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

std::string missed_html(const MissedMutant& missed, const Signature& signature) {
  const auto& failure = missed.counterexample;
  const auto answers = failure.actual
                           ? fmt::format(" Expected <code>{}</code>, got <code>{}</code>.",
                                         escaped(preview(failure.stored.expected, 80)),
                                         escaped(preview(*failure.actual, 80)))
                           : "";
  return fmt::format(
      R"(<div class="missed"><b class="bad">Missed:</b> {}. {} on <code>{}</code>.{}</div>)",
      escaped(describe(missed.mutation)), code_of(failure.verdict),
      escaped(describe_input(signature, failure.stored.input, 120)), answers);
}

std::string source_html(const MutatedFile& file, const StrengthResult& result,
                        const Signature& signature) {
  std::map<int, std::string> notes;
  for (const auto& missed : result.missed) {
    if (missed.file == file.file) notes[missed.mutation.line] += missed_html(missed, signature);
  }
  std::string lines = notes[0];
  int number = 0;
  for (const auto line : split(file.text, '\n')) {
    const auto& below = notes[++number];
    lines +=
        fmt::format(R"(<div class="line{}"><span class="faint">{}</span><code>{}</code></div>{})",
                    below.empty() ? "" : " marked", number, escaped(line), below) +
        '\n';
  }
  return fmt::format(
      R"(<details{}><summary><b>{}</b> <span class="faint">{}</span></summary><div class="source">{}</div></details>)",
      file.counts.missed > 0 ? " open" : "", path_html(file.file), counts_sentence(file.counts),
      lines);
}

}  // namespace

std::string strength_page(const StrengthResult& result, const Problem& problem) {
  auto body = fmt::format(
      R"(<h1>{}</h1><p class="{}">{}</p><p class="faint">A mutant is a solution with one small mistake. It is missed if it passes the stored cases, but is wrong on another input.</p>)",
      escaped(problem.title), result.missed.empty() ? "good" : "bad",
      counts_sentence(result.counts));
  for (const auto& note : result.notes) body += fmt::format("<p>{}</p>", escaped(note));
  for (const auto& file : result.files) body += source_html(file, result, problem.signature);
  return html_document(problem.title, body);
}

}  // namespace judge::report
