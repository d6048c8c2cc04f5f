#include "report/import_report.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "model/constraint_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

template <class Number>
std::string between(const std::string& name, Range<Number> range) {
  if (range.least == range.most) return fmt::format("{} == {}", name, range.least);
  return fmt::format("{} <= {} <= {}", range.least, name, range.most);
}

std::string short_alphabet(const Words& alphabet) {
  auto letters = join(alphabet, "");
  for (const std::string_view run :
       {"abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"})
    letters = replace_all(letters, run, fmt::format("{}-{}", run.front(), run.back()));
  return quote(letters);
}

/// One parameter's constraints, each as a short statement.
Words statements_of(const Problem& problem, std::size_t parameter) {
  const auto& signature = problem.signature;
  const auto& name = signature.parameters[parameter].name;
  const auto& it = problem.constraints[parameter];
  Words said;
  const auto say = [&](const char* key, const std::string& text) {
    said.push_back(text + (std::ranges::count(it.assumed, key) > 0 ? "  (assumed)" : ""));
  };
  for (std::size_t level = 0; level < it.lengths.size(); ++level) {
    const auto& length = it.lengths[level];
    const auto own = spell(Quantity{parameter, level}, signature);
    if (!length) continue;
    say("lengths", length->same_as
                       ? own + " == " + spell(size_of(signature, *length->same_as), signature)
                       : between(own, length->range));
  }
  if (it.integers) say("range", between(spell(Quantity{parameter}, signature), *it.integers));
  if (it.reals) say("range", between(spell(Quantity{parameter}, signature), *it.reals));
  for (std::size_t column = 0; column < it.columns.size(); ++column) {
    if (const auto range = it.columns[column])
      say("columns", between(spell(Quantity{parameter, std::nullopt, column}, signature), *range));
  }
  for (const auto& relation : it.relations) say("relations", spell(relation, signature));
  if (!it.alphabet.empty()) say("alphabet", name + " is made of " + short_alphabet(it.alphabet));
  if (!it.choices.empty()) say("choices", name + " chooses from " + to_text(it.choices, ", "));
  if (it.distinct) say("distinct", name + " has no item twice");
  if (it.order != Order::any)
    say("sorted", name + (it.order == Order::ascending ? " ascends" : " descends"));
  if (it.rectangular) say("rectangular", name + " has rows of one length");
  if (it.leading_zero != LeadingZero::any) say("leading_zero", name + " has no leading zero");
  return said;
}

}  // namespace

std::string import_text(const NewProblem& made, const Screen& screen) {
  const auto& problem = made.problem;
  auto text =
      screen.paragraph(problem.title, 0, Tone::strong) +
      screen.paragraph(
          spell(problem.signature) + (problem.signature.is_guessed ? "  (types guessed)" : ""), 2) +
      "\n" + screen.paragraph("Understood:");
  bool assumes = false;
  for (std::size_t i = 0; i < problem.constraints.size(); ++i) {
    for (const auto& statement : statements_of(problem, i)) text += screen.paragraph(statement, 2);
    assumes |= !problem.constraints[i].assumed.empty();
  }
  if (problem.any_order) text += screen.paragraph("The answer may come in any order.", 2);
  if (assumes)
    text += screen.paragraph(
        "What is assumed comes from the examples. It only steers the drawing of inputs.", 0,
        Tone::faint);
  if (problem.efficiency) {
    text += screen.paragraph(
        R"(The site has efficiency tests here. Their limit is not known: state one under )"
        R"("efficiency" in cases/problem.json.)");
  }
  if (problem.unread.empty())
    return text + screen.paragraph("Every line of the constraints was read.", 0, Tone::good) + "\n";
  text += "\n" + screen.paragraph("Not understood:", 0, Tone::warning);
  for (const auto& line : problem.unread) text += screen.paragraph("- " + line, 2);
  return text +
         screen.paragraph(
             R"(Until "unread" in cases/problem.json is empty, verify calls a failure only a suspect. )"
             R"(State each rule in "inputs" or in rules, and delete its line.)") +
         "\n";
}

std::string import_json(const NewProblem& made) {
  using Ordered = nlohmann::ordered_json;
  const auto& problem = made.problem;
  const Ordered fields{{"title", problem.title},
                       {"signature", spell(problem.signature)},
                       {"guessed_types", problem.signature.is_guessed},
                       {"examples", made.examples},
                       {"inputs", Ordered::parse(constraints_text(problem))},
                       {"any_order", problem.any_order},
                       {"efficiency", problem.efficiency.has_value()},
                       {"unread", problem.unread},
                       {"starter", made.starter.string()},
                       {"solutions", Words(made.solutions.begin(), made.solutions.end())}};
  return fields.dump(-1, ' ', false, Ordered::error_handler_t::replace) + '\n';
}

}  // namespace judge::report
