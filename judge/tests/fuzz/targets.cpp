#include "tests/fuzz/targets.hpp"

#include "exec/reply.hpp"
#include "import/import.hpp"
#include "inputs/draw.hpp"
#include "inputs/shapes.hpp"
#include "inputs/shrink.hpp"
#include "inputs/validity.hpp"
#include "model/constraint_text.hpp"
#include "store/case_file.hpp"
#include "store/problem_file.hpp"
#include "syntax/literal.hpp"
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
  require(to_text(read.back().input) == to_text(cases.back().input), "an input survives");
  require(to_text(read.back().expected) == to_text(cases.back().expected), "an answer survives");
}

Problem written_and_read(const Problem& problem) {
  try {
    return parse_problem(problem_text(problem), "problem.json", "");
  } catch (const Error& error) {
    throw std::logic_error(error.what());
  }
}

void exercise_constraints(const Problem& problem) {
  require(constraints_text(written_and_read(problem)) == constraints_text(problem),
          "constraints read back as themselves");
  if (!shaped_input(problem, "random", 3, 1)) return;
  Random random(1);
  int offers = 0;
  offer_smaller(problem, random_input(problem, random, 3), [&](const List& smaller) {
    violation(problem.signature, problem.constraints, smaller);
    return ++offers == 20;
  });
}

void exercise_page(std::string_view text) {
  const auto imported = import_page(text, "fuzz.md");
  const auto problem = written_and_read(imported.problem);
  require(unstated_constraints(problem).empty(), "inputs can be drawn");
  for (const auto& example : imported.examples)
    require(!violation(problem.signature, problem.constraints, example.input),
            "an example is valid");
}

void exercise_replies(std::string_view text) {
  parse_fault(text);
  const auto reply = parse_reply(text);
  const auto value = parse_literal(reply ? reply->answer : text);
  if (!value) return;
  const auto again = parse_literal(to_text(*value));
  require(again && to_text(*again) == to_text(*value), "canonical text reads back as itself");
  const auto shown = preview(*value);
  require(!first_non_utf8(shown) && !contains(shown, "\x1b") && display_width(shown) <= 40,
          "a preview is harmless");
}

}  // namespace

void exercise_a_parser(std::string_view bytes) {
  if (bytes.empty()) return;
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
      for (const auto& language : languages()) {
        const auto found = language.find_declaration(text).value_or(Declaration{});
        require(found.names.size() == found.types.size(), "each parameter has a name and a type");
      }
    } else if (bytes[0] == 'C') {
      require_storable(text, parse_cases(text, "fuzz.json", fuzzed_signature()));
    } else {
      exercise_replies(text);
    }
  } catch (const Error& refusal) {
    require(*refusal.what() != '\0', "a refusal says why");
  }
}

}  // namespace judge::tests
