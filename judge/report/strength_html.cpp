#include "report/strength_html.hpp"

#include <map>

#include "report/html_parts.hpp"
#include "report/strength_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

std::string missed_html(const MissedMutant& missed, const Signature& signature) {
  const auto& failure = missed.counterexample;
  const auto code = [](const std::string& text) { return element("code", text); };
  // The catalogue's own words hold no markup, and each argument is escaped.
  const auto answers = failure.actual ? say("Expected {expected}, got {actual}.",
                                            code(preview(failure.stored.expected, 80)),
                                            code(preview(*failure.actual, 80)))
                                      : Message();
  const auto finding = say("{verdict} on {input}", code_of(failure.verdict),
                           code(describe_input(signature, failure.stored.input, 120)));
  return fmt::format(R"(<div class="missed">{} {}. {}</div>)", element("b", say("Missed:"), "bad"),
                     escaped(describe(missed.mutation)),
                     sentences({finding + ".", answers}).shown());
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
      file.counts.missed > 0 ? " open" : "", path_html(file.file),
      escaped(counts_sentence(file.counts)), lines);
}

}  // namespace

std::string strength_page(const StrengthResult& result, const Problem& problem) {
  auto body = element("h1", problem.title) +
              element("p", counts_sentence(result.counts), result.missed.empty() ? "good" : "bad") +
              element("p",
                      say("A mutant is a solution with one small mistake. It is missed if it "
                          "passes the stored cases, but is wrong on another input."),
                      "faint");
  for (const auto& note : result.notes) body += element("p", note);
  for (const auto& file : result.files) body += source_html(file, result, problem.signature);
  return html_document(problem.title, body);
}

}  // namespace judge::report
