#include "report/import_report.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "model/constraint_text.hpp"
#include "report/unread_text.hpp"
#include "text/message.hpp"

namespace judge::report {
namespace {

/// What a screen of 24 rows has left beside the prompts and the next steps.
constexpr std::ptrdiff_t report_rows = 18;

std::ptrdiff_t rows_in(const std::string& text) { return std::ranges::count(text, '\n'); }

/// As many of the statements as fit into `rows`.
std::string understood_text(const Problem& problem, std::ptrdiff_t rows, const Screen& screen) {
  Words lines;
  for (const auto& [text, is_assumed] : problem.constraints.statements)
    lines.push_back(screen.paragraph(is_assumed ? text + "  " + say("(assumed)") : text, 2));
  if (problem.any_order)
    lines.push_back(screen.paragraph(say("The answer may come in any order."), 2));
  if (rows_in(join(lines, "")) <= rows) return join(lines, "");
  std::string text;
  std::size_t shown = 0;
  for (; rows_in(text + lines[shown]) < rows; ++shown) text += lines[shown];
  const auto rest =
      say(R"({count} more are under "inputs" in cases/problem.json.)", lines.size() - shown);
  return text + screen.paragraph(rest, 2);
}

std::string not_understood_text(const Messages& unread, const Screen& screen) {
  if (unread.empty())
    return screen.paragraph(say("Every line of the constraints was read."), 0, Tone::good);
  auto text = screen.paragraph(say("Not understood:"), 0, Tone::warning);
  for (const auto& row : unread_rows(unread, 4, screen.width - 2)) text += screen.paragraph(row, 2);
  const auto advice =
      say("Until \"unread\" in cases/problem.json is empty, verify calls a failure only a suspect. "
          "State each rule in \"inputs\" or in rules, and delete its line.");
  return text + screen.paragraph(advice);
}

}  // namespace

std::string import_text(const NewProblem& made, const Screen& screen) {
  const auto& problem = made.problem;
  Message signature = spell(problem.signature);
  if (problem.signature.is_guessed) signature += "  " + say("(types guessed)");
  const auto head = screen.paragraph(problem.title, 0, Tone::strong) +
                    screen.paragraph(signature, 2) + screen.paragraph(say("Understood:"));
  std::string tail;
  if (problem.constraints.assumes_anything())
    tail += screen.paragraph(
        say("What is assumed comes from the examples. It only steers the drawing of inputs."), 0,
        Tone::faint);
  if (problem.efficiency) {
    tail += screen.paragraph(
        say("The site has efficiency tests for this problem. Their time limit is not known."));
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
  Words unread;
  for (const auto& line : problem.unread) unread.push_back(line.english());
  const Ordered fields{
      {"title", problem.title},
      {"signature", spell(problem.signature)},
      {"guessed_types", problem.signature.is_guessed},
      {"examples", made.examples},
      {"inputs", Ordered::parse(constraints_text(problem))},
      {"any_order", problem.any_order},
      {"efficiency", problem.efficiency.has_value()},
      {"unread", unread},
      {"library", problem.number.empty() ? Ordered() : Ordered(problem.number)},
      {"starter", made.starter.empty() ? Ordered() : Ordered(made.starter.string())},
      {"solutions", Words(made.solutions.begin(), made.solutions.end())}};
  return fields.dump(-1, ' ', false, Ordered::error_handler_t::replace) + '\n';
}

}  // namespace judge::report
