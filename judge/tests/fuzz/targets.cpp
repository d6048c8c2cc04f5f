#include "tests/fuzz/targets.hpp"

#include <algorithm>

#include "exec/reply.hpp"
#include "import/import.hpp"
#include "inputs/draw.hpp"
#include "inputs/model.hpp"
#include "inputs/shapes.hpp"
#include "inputs/shrink.hpp"
#include "inputs/validity.hpp"
#include "model/constraint_text.hpp"
#include "store/case_edits.hpp"
#include "store/case_file.hpp"
#include "store/problem_file.hpp"
#include "syntax/literal.hpp"
#include "syntax/mutations.hpp"
#include "syntax/signature.hpp"
#include "text/error.hpp"
#include "text/text.hpp"

namespace judge::tests {
namespace {

void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error(property);
}

const Signature& fuzzed_signature() {
  static const auto signature =
      parse_signature("vector<double> solution(int n, vector<string> words, string s)");
  return signature;
}

/// Adding cases to a file keeps it readable, and gives them back as they were.
void require_storable(std::string_view file_text, const std::vector<Case>& cases) {
  std::vector<Case> read;
  try {
    read = parse_cases(with_cases(file_text, cases, fuzzed_signature()), "fuzz.json",
                       fuzzed_signature());
  } catch (const Error& error) {
    require(false, error.what());
  }
  require(read.size() >= cases.size(), "no case is lost");
  if (cases.empty()) return;
  require(read.back().input.text() == cases.back().input.text(), "an input survives");
  require(read.back().expected.text() == cases.back().expected.text(), "an answer survives");
}

Problem written_and_read(const Problem& problem) {
  try {
    return parse_problem(problem_text(problem), "problem.json", "");
  } catch (const Error& error) {
    throw std::logic_error(error.what());
  }
}

/// Its smallest input is too large to be drawn many times a second.
bool is_bulky(const Problem& problem) {
  const auto& model = *problem.constraints.model;
  return std::ranges::any_of(model.order,
                             [&](std::size_t i) { return model.nodes[i]->weight(3, 1) > 2000; });
}

void exercise_constraints(const Problem& problem) {
  require(constraints_text(written_and_read(problem)) == constraints_text(problem),
          "constraints read back as themselves");
  if (!unstated_constraints(problem).empty() || is_bulky(problem)) return;
  for (const auto& shape : shapes_for(problem)) shaped_input(problem, shape, 3, 1);
  Random random(1);
  Drawn drawn;
  drawn.input = random_input(problem, random, 5, Hints(problem), &drawn.record);
  int offers = 0;
  const ShrinkGoal goal{[&](const List& smaller) {
                          return is_valid(problem.signature, problem.constraints, smaller);
                        },
                        [&] { return ++offers > 20; }};
  if (!goal.fails(drawn.input)) return;
  for (std::size_t i = 0; i < drawn.input.size(); ++i)
    require(!conform(drawn.input[i], problem.signature.parameters[i].type, ""),
            "a valid draw has its type");
  shrink_plainly(problem.signature, drawn.input, goal);
  offers = 0;
  shrink(
      drawn,
      [&](const Record& played, Record& made) { return replayed_input(problem, played, made); },
      goal);
}

void exercise_page(std::string_view text) {
  const auto imported = import_page(text, "fuzz.md");
  const auto problem = written_and_read(imported.problem);
  require(unstated_constraints(problem).empty(), "inputs can be drawn");
  for (const auto& example : imported.examples)
    require(is_valid(problem.signature, problem.constraints, example.input), "an example is valid");
}

bool exercise_replies(std::string_view text) {
  const bool is_fault = parse_fault(text).has_value();
  const auto reply = parse_reply(text);
  const auto value = parse_literal(reply ? reply->answer : text);
  if (!value) return is_fault;
  const auto again = parse_literal(to_text(*value));
  require(again && to_text(*again) == to_text(*value), "canonical text reads back as itself");
  const auto shown = preview(*value);
  require(!first_non_utf8(shown) && !contains(shown, "\x1b") && display_width(shown) <= 40,
          "a preview is harmless");
  return true;
}

void exercise_case_file(std::string_view text) {
  const auto cases = parse_cases(text, "fuzz.json", fuzzed_signature());
  require_storable(text, cases);
  try {
    for (std::size_t i = 0; i < std::min<std::size_t>(cases.size(), 3); ++i) {
      require(parse_cases(without_cases(text, {i}), "fuzz.json", fuzzed_signature()).size() ==
                  cases.size() - 1,
              "one case is removed");
      require(parse_cases(with_member(text, "name", {{i, "\"new\""}}), "fuzz.json",
                          fuzzed_signature())[i]
                      .name == "new",
              "a case is renamed");
    }
  } catch (const Error& error) {
    require(false, error.what());
  }
}

bool exercise_source(std::string_view text) {
  bool declares = false;
  for (const auto& language : languages()) {
    const auto found = language.source.find_declaration(text);
    require(!found || found->names.size() == found->types.size(),
            "each parameter has a name and a type");
    declares = declares || found;
    if (language.source.extra_checks != nullptr)
      language.source.extra_checks(text, fuzzed_signature());
    for (const auto& mutation : mutations_of(text, language.source.syntax))
      require(text.substr(mutation.offset).starts_with(mutation.before),
              "a mutation names its text");
  }
  return declares;
}

}  // namespace

bool exercise_a_parser(std::string_view bytes) {
  if (bytes.empty()) return false;
  const auto text = bytes.substr(1);
  try {
    if (bytes[0] == 'S') {
      const auto spelled = spell(parse_signature(text));
      require(spell(parse_signature(spelled)) == spelled, "a signature reads back as itself");
    } else if (bytes[0] == 'T') {
      static const auto declared = parse_declaration(spell(fuzzed_signature())).declaration;
      require_storable("", import_table(text, "fuzz.md", declared).examples);
    } else if (bytes[0] == 'P') {
      exercise_page(text);
    } else if (bytes[0] == 'I') {
      exercise_constraints(parse_problem(text, "problem.json", ""));
    } else if (bytes[0] == 'D') {
      return exercise_source(text);
    } else if (bytes[0] == 'C') {
      exercise_case_file(text);
    } else {
      return exercise_replies(text);
    }
    return true;
  } catch (const Error& refusal) {
    require(*refusal.what() != '\0', "a refusal says why");
    return false;
  }
}

}  // namespace judge::tests
