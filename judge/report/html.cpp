#include "report/html.hpp"

#include <algorithm>

#include "report/failure_html.hpp"
#include "report/html_parts.hpp"
#include "report/screen.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

std::string anchor(std::size_t solution, std::ptrdiff_t position) {
  return fmt::format("s{}c{}", solution, position);
}

std::string matrix_row(const ComparedSolution& solution, std::size_t number) {
  const auto& run = solution.run;
  const auto* style = solution.verdict() == solution.expected ? "good" : "faint";
  auto html = fmt::format(
      R"(<tr><th>{}</th><td class="fact {}">{}</td><td class="fact">{}</td><td class="fact">{}/{}</td>)",
      path_html(run.file), solution.surprising() ? "bad" : style, code_of(solution.verdict()),
      code_of(solution.expected), run.count(Verdict::ac), run.cases.size());
  html += fmt::format(R"(<td class="strip" style="--cases:{}">)", run.cases.size());
  for (const auto& result : run.cases) {
    const auto title =
        escaped(fmt::format("{}: {}, {}, {}", result.stored.name, code_of(result.verdict),
                            format_time(result.time_ms), format_memory(result.memory_mb)));
    html += is_failure(result.verdict)
                ? fmt::format(R"(<a href="#{}" title="{}">×</a>)",
                              anchor(number, &result - run.cases.data()), title)
                : fmt::format(R"(<span class="{}" title="{}"></span>)",
                              result.verdict == Verdict::ac ? "pass" : "", title);
  }
  return html + "</td></tr>\n";
}

std::string chart(const Comparison& comparison) {
  double longest = 1e-9;
  for (const auto& solution : comparison.solutions)
    longest = std::max(longest, solution.run.time_ms());
  std::string html;
  for (const auto& solution : comparison.solutions) {
    const auto& run = solution.run;
    if (run.count(Verdict::skip) == run.cases.size()) continue;
    html += fmt::format(
        R"(<div>{}</div><div><div class="bar" style="width:{:.1f}%"></div></div><div>{}</div>)",
        path_html(run.file), 100 * run.time_ms() / longest, format_time(run.time_ms()));
  }
  return html;
}

std::string failures_html(const ComparedSolution& solution, std::size_t number,
                          const Signature& signature) {
  const auto& run = solution.run;
  std::string html;
  if (solution.sweep && solution.sweep->counterexample)
    html += failure_html(*solution.sweep->counterexample, anchor(number, -1), true, signature);
  const auto failures = run.failures();
  std::string others;
  for (const auto* failure : failures) {
    (html.empty() ? html : others) +=
        failure_html(*failure, anchor(number, failure - run.cases.data()), html.empty(), signature);
  }
  if (!others.empty())
    html += fmt::format(
        "<details>{}{}</details>",
        element("summary", say("The other failures, of {count} in all", failures.size()), "faint"),
        others);
  if (!run.compiled) html += fmt::format("<pre>{}</pre>", escaped(run.compiler_text));
  if (solution.skip != Skip::none)
    html += element("p", say("Skipped: {cause}.", solution.skipped_because));
  return html.empty() ? "" : fmt::format("<h3>{}</h3>\n{}", path_html(run.file), html);
}

std::string gaps_html(const ComparedSolution& solution) {
  const auto html = solution.skip == Skip::none ? gap_paragraphs(solution) : "";
  return html.empty() ? "" : fmt::format("<h3>{}</h3>\n{}", path_html(solution.run.file), html);
}

}  // namespace

std::string html_page(const Comparison& comparison) {
  const auto& problem = comparison.problem;
  std::string vote;
  for (const auto& disagreement : comparison.vote.disagreements)
    vote += disagreement_html(disagreement, problem.signature);
  std::string rows;
  std::string failures;
  std::string gaps;
  for (std::size_t i = 0; i < comparison.solutions.size(); ++i) {
    rows += matrix_row(comparison.solutions[i], i);
    failures += failures_html(comparison.solutions[i], i, problem.signature);
    gaps += gaps_html(comparison.solutions[i]);
  }
  const auto* style = comparison.verdict() == Verdict::ac ? "good" : "faint";
  if (comparison.verdict() == Verdict::wa) style = "bad";
  const auto summary = say_n(
      comparison.solutions.size(), "{count} solution, {surprises} with an unexpected verdict.",
      "{count} solutions, {surprises} with an unexpected verdict.", comparison.surprises());
  std::string head;
  for (const auto& title : {say("solution"), say("got"), say("want"), say("passed")})
    head += element("th", title);
  const auto verdicts =
      element("p", say("Each mark is a case. Select a × to see that failure."), "faint") +
      fmt::format(R"(
<table class="matrix"><thead><tr>{}<th class="strip"></th></tr></thead>
<tbody>{}</tbody></table>
)",
                  head, rows);
  const auto times = element("p", say("Each solution's slowest case."), "faint") +
                     fmt::format(R"(<div class="chart">{}</div>)", chart(comparison));
  const auto body =
      element("h1", problem.title) + element("p", summary, style) + '\n' +
      section(say("Disagreements"), vote) + section(say("Verdicts"), verdicts) +
      section(say("Not checked"), gaps) + section(say("Time"), times) + '\n' +
      section(say("Failures"), failures.empty() ? element("p", say("None.")) : failures);
  return html_document(problem.title, body);
}

}  // namespace judge::report
