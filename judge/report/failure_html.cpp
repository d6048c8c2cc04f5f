#include "report/failure_html.hpp"

#include "report/case_text.hpp"
#include "report/evidence_text.hpp"
#include "report/html_parts.hpp"
#include "report/vote_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

constexpr std::size_t most_columns = 400;

std::string board_html(const ShownBoard& board) {
  std::string html = R"(<div class="scroll"><table class="board">)";
  for (const auto& row : board.rows) {
    html += &row == board.rows.data() ? R"(<tr class="faint">)" : "<tr>";
    for (std::ptrdiff_t i = 0; i < std::ssize(row); ++i) {
      html += element(i == 0 ? "th" : "td", row[i], i == board.marked_column ? "marked" : "");
    }
    html += "</tr>";
  }
  return html + "</table></div>";
}

}  // namespace

std::string failure_html(const CaseResult& result, const std::string& id, bool open,
                         const Signature& signature) {
  auto html = fmt::format(
      R"(<details{}><summary><span class="bad">{}</span> {} <span class="faint">{}</span></summary><div id="{}"><p><code>{}</code></p>)",
      open ? " open" : "", code_of(result.verdict), escaped(result.stored.name),
      escaped(result.diagnosis), id,
      escaped(describe_input(signature, result.stored.input, most_columns)));
  if (!result.board.rows.empty()) {
    html += board_html(result.board);
  } else if (result.actual) {
    const Screen wide{.width = 2 * most_columns, .korean = speaks_korean()};
    html += element(
        "pre", wide.table({{{say("expected")}, {preview(result.stored.expected, most_columns)}},
                           {{say("yours")}, {preview(*result.actual, most_columns)}}},
                          "ll"));
  }
  for (const auto line : split(result.message.shown(), '\n')) html += element("p", line);
  if (!result.stored.note.empty()) html += element("p", note_of(result.stored), "faint");
  for (const auto& note : result.board.notes) html += element("p", note);
  if (!result.output.empty())
    html += element("p", say("It printed:"), "faint") + element("pre", result.output);
  return html + "</div></details>\n";
}

std::string gap_paragraphs(const ComparedSolution& solution) {
  if (is_failure(solution.verdict())) return "";
  std::string html;
  const auto evidence = solution.evidence();
  for (const auto& [gap, extent] : evidence.gaps) html += element("p", sentences_on(gap, extent));
  return html;
}

std::string disagreement_html(const Disagreement& disagreement, const Signature& signature) {
  auto html = fmt::format(
      R"(<p class="{}">{}</p><p><code>{}</code></p>)",
      disagreement.may_be_invalid ? "faint" : "bad", escaped(disagreement_headline(disagreement)),
      escaped(describe_input(signature, disagreement.asked.input, most_columns)));
  for (const auto& opinion : disagreement.opinions) {
    html += fmt::format("<p><code>{}</code></p><ul>", escaped(opinion_text(opinion, most_columns)));
    for (const auto& file : opinion.files) html += fmt::format("<li>{}</li>", path_html(file));
    html += "</ul>";
  }
  return html + '\n';
}

}  // namespace judge::report
