#include "report/survey_html.hpp"

#include <algorithm>
#include <set>

#include "report/case_text.hpp"
#include "report/failure_html.hpp"
#include "report/html_parts.hpp"
#include "report/survey_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

/// Past this many, the names are those of files and not of people, and share one column.
constexpr std::size_t most_members = 30;

/// Without the folders that all of them share.
Words short_names(const std::set<std::string>& members) {
  const auto& first = *members.begin();
  const auto shared = std::ranges::mismatch(first, *members.rbegin()).in1 - first.begin();
  const auto slash = std::string_view(first).substr(0, shared).rfind('/');
  Words names;
  for (const auto& member : members) names.push_back(member.substr(slash + 1));
  return names;
}

class SurveyPage {
 public:
  explicit SurveyPage(const Survey& survey) {
    std::vector<const Comparison*> rows;
    for (const auto& comparison : survey.problems) {
      if (comparison.problem.name.empty()) continue;
      rows.push_back(&comparison);
      for (const auto& solution : comparison.solutions) members_.insert(solution.member);
    }
    if (members_.empty() || members_.size() > most_members) members_ = {""};
    for (const bool fails : {true, false}) {
      for (const auto* comparison : rows) {
        if ((comparison->verdict() == Verdict::wa) == fails) add_row(*comparison);
      }
    }
  }

  [[nodiscard]] std::string html() const {
    std::string head;
    for (const auto& name : short_names(members_))
      head +=
          fmt::format("<th>{}</th>", name.empty() ? escaped(say("solutions")) : path_html(name));
    const auto verdicts =
        element("p", say("Select a link to see why. AC? is not fully checked."), "faint") +
        fmt::format(R"(
<div class="wide"><table class="members"><thead><tr>{}{}</tr></thead>
<tbody>{}</tbody></table></div>
)",
                    element("th", say("problem")), head, rows_);
    return section(say("Doubtful references"), against_references_) +
           section(say("Verdicts"), verdicts) + section(say("Failures"), failures_) +
           section(say("Disagreements"), disagreements_) + section(say("Not checked"), gaps_);
  }

 private:
  std::string new_id() { return fmt::format("f{}", ++ids_); }

  void add_row(const Comparison& comparison) {
    const auto heading = escaped(problem_heading(comparison.problem));
    rows_ += "<tr><th>" + heading;
    for (const auto& disagreement : comparison.vote.disagreements) {
      const auto id = new_id();
      rows_ += fmt::format(R"( <a href="#{}">{}</a>)", id, escaped(say("differ")));
      (disagreement.outvotes_reference ? against_references_ : disagreements_) +=
          fmt::format(R"(<div id="{}"><h3>{}</h3>{}</div>)", id, heading,
                      disagreement_html(disagreement, comparison.problem.signature));
    }
    rows_ += "</th>";
    for (const auto& member : members_) {
      rows_ += "<td>";
      for (const auto& solution : comparison.solutions) {
        if (members_.size() == 1 || solution.member == member)
          rows_ += mark(solution, comparison.problem);
      }
      rows_ += "</td>";
    }
    rows_ += "</tr>\n";
  }

  static std::string why_it_failed(const ComparedSolution& solution, const ProblemLabel& problem,
                                   const std::string& id) {
    std::string html;
    if (const auto* failure = solution.failure())
      html = failure_html(*failure, id + "-input", true, problem.signature);
    if (!solution.run.compiled) html += "<pre>" + escaped(solution.run.compiler_text) + "</pre>";
    if (solution.repeat_command.empty())
      return html +
             element("p", say("It was expected to get {verdict}.", code_of(solution.expected)));
    return html + "<pre>" + escaped(solution.repeat_command) + "</pre>";
  }

  static std::string what_was_not_checked(const ComparedSolution& solution) {
    if (solution.skip != Skip::none) return "<p>" + escaped(solution.skipped_because) + "</p>";
    return gap_paragraphs(solution);
  }

  /// Its cell's text. What that links to is added to the page.
  std::string mark(const ComparedSolution& solution, const ProblemLabel& problem) {
    const auto id = new_id();
    const auto& file = solution.run.file;
    const bool fails = solution.surprising();
    const auto details =
        fails ? why_it_failed(solution, problem, id) : what_was_not_checked(solution);
    const auto* style = solution.verdict() == solution.expected ? "good" : "faint";
    const auto rest =
        fmt::format(R"(class="{}" title="{}">{} {})", fails ? "bad" : style, escaped(file),
                    short_code_of(solution.verdict()), escaped(Path(file).extension().string()));
    if (details.empty()) return fmt::format("<span {}</span> ", rest);
    if (fails) {
      failures_ += fmt::format(R"(<div id="{}"><h3>{}</h3><p class="faint">{}</p>{}</div>)", id,
                               escaped(problem_heading(problem)), path_html(file), details);
    } else {
      gaps_ += fmt::format(R"(<details><summary>{}</summary><div id="{}">{}</div></details>)",
                           path_html(file), id, details);
    }
    return fmt::format(R"(<a href="#{}" {}</a> )", id, rest);
  }

  std::set<std::string> members_;
  std::size_t ids_ = 0;
  std::string rows_;
  std::string against_references_;
  std::string failures_;
  std::string disagreements_;
  std::string gaps_;
};

}  // namespace

std::string survey_page(const Survey& survey) {
  const auto title = say("Solutions by problem");
  auto body = element("h1", title);
  for (const auto& sentence : survey_summary(survey)) body += element("p", sentence);
  return html_document(title, body + SurveyPage(survey).html());
}

}  // namespace judge::report
