#include "report/import_report.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "model/constraint_text.hpp"
#include "report/unread_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

/// What a screen of 24 rows has left beside the prompts and the next steps.
constexpr std::ptrdiff_t report_rows = 18;

std::ptrdiff_t rows_in(const std::string& text) { return std::ranges::count(text, '\n'); }

/// As many of the statements as fit into `rows`.
std::string understood_text(const Problem& problem, std::ptrdiff_t rows, const Screen& screen) {
  Words lines;
  for (const auto& [text, is_assumed] : problem.constraints.statements)
    lines.push_back(screen.paragraph(text + (is_assumed ? "  (assumed)" : ""), 2));
  if (problem.any_order) lines.push_back(screen.paragraph("The answer may come in any order.", 2));
  if (rows_in(join(lines, "")) <= rows) return join(lines, "");
  std::string text;
  std::size_t shown = 0;
  for (; rows_in(text + lines[shown]) < rows; ++shown) text += lines[shown];
  return text + screen.paragraph(fmt::format(R"({} more are under "inputs" in cases/problem.json.)",
                                             lines.size() - shown),
                                 2);
}

std::string not_understood_text(const Words& unread, const Screen& screen) {
  if (unread.empty())
    return screen.paragraph("Every line of the constraints was read.", 0, Tone::good);
  auto text = screen.paragraph("Not understood:", 0, Tone::warning);
  for (const auto& row : unread_rows(unread, 4, screen.width - 2)) text += screen.paragraph(row, 2);
  return text +
         screen.paragraph(
             R"(Until "unread" in cases/problem.json is empty, verify calls a failure only a suspect. )"
             R"(State each rule in "inputs" or in rules, and delete its line.)");
}

}  // namespace

std::string import_text(const NewProblem& made, const Screen& screen) {
  const auto& problem = made.problem;
  const auto head =
      screen.paragraph(problem.title, 0, Tone::strong) +
      screen.paragraph(
          spell(problem.signature) + (problem.signature.is_guessed ? "  (types guessed)" : ""), 2) +
      screen.paragraph("Understood:");
  std::string tail;
  if (problem.constraints.assumes_anything())
    tail += screen.paragraph(
        "What is assumed comes from the examples. It only steers the drawing of inputs.", 0,
        Tone::faint);
  if (problem.efficiency) {
    tail += screen.paragraph(
        "The site has efficiency tests for this problem. Their time limit is not known.");
  }
  tail += not_understood_text(problem.unread, screen) + "\n";
  // Where all was read, all is shown: the user has nothing else to check it by.
  const auto rows = problem.unread.empty()
                        ? std::numeric_limits<std::ptrdiff_t>::max()
                        : std::max<std::ptrdiff_t>(report_rows + 1 - rows_in(head + tail), 3);
  return head + understood_text(problem, rows, screen) + tail;
}

std::string import_json(const NewProblem& made) {
  using Ordered = nlohmann::ordered_json;
  const auto& problem = made.problem;
  const Ordered fields{
      {"title", problem.title},
      {"signature", spell(problem.signature)},
      {"guessed_types", problem.signature.is_guessed},
      {"examples", made.examples},
      {"inputs", Ordered::parse(constraints_text(problem))},
      {"any_order", problem.any_order},
      {"efficiency", problem.efficiency.has_value()},
      {"unread", problem.unread},
      {"library", problem.number.empty() ? Ordered() : Ordered(problem.number)},
      {"starter", made.starter.empty() ? Ordered() : Ordered(made.starter.string())},
      {"solutions", Words(made.solutions.begin(), made.solutions.end())}};
  return fields.dump(-1, ' ', false, Ordered::error_handler_t::replace) + '\n';
}

}  // namespace judge::report
