#include "import/import.hpp"

#include <algorithm>

#include "import/facts/completion.hpp"
#include "import/facts/inputs_text.hpp"
#include "import/korean/clauses.hpp"
#include "import/korean/phrase.hpp"
#include "import/korean/statement.hpp"
#include "import/page/cells.hpp"
#include "import/page/examples.hpp"
#include "inputs/constraints.hpp"
#include "inputs/draw.hpp"
#include "inputs/validity.hpp"
#include "store/json.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

constexpr std::size_t most_statement_kb = 32;
constexpr std::size_t most_example_kb = 64;
constexpr std::ptrdiff_t most_page_lines = 50'000;

std::size_t bytes_in(const Words& lines) {
  std::size_t total = 0;
  for (const auto& line : lines) total += line.size();
  return total;
}

bool has_line(const Words& lines, Choices start) {
  return std::ranges::any_of(lines,
                             [&](const std::string& line) { return Phrase(line).sees(start); });
}

/// "… submit 함수가 주어집니다", of any function but `solution`.
bool hands_over_a_function(std::string_view story) {
  const auto starts = word_starts(story);
  return mentions(story, "인터랙티브문제|인터렉티브문제") ||
         std::ranges::any_of(starts, [&](auto at) {
           Phrase phrase(story.substr(at, 200));
           const bool name_follows = phrase.accept("함수");
           const auto name = phrase.name();
           if (name.empty() || name == "solution" || (!name_follows && !phrase.accept("함수")))
             return false;
           return phrase.accept("이|가") &&
                  (phrase.accept("매개변수로"), phrase.sees("주어집|주어질|주어진다")) &&
                  mentions(story, "호출");
         });
}

void require_a_function_problem(const Page& page) {
  if (bytes_in(page.description) + bytes_in(page.constraints) > most_statement_kb << 10)
    fail("its statement is longer than the limit of {most} KB; give one problem's page",
         most_statement_kb);
  const auto story = join(page.description, " ");
  if (mentions(story, "SQL문|SQL을작성|SQL쿼리|쿼리를작성") && !contains(story, "solution"))
    fail(
        "it asks for SQL, and this kind of problem is not supported: only one with a `solution` "
        "function is");
  if (hands_over_a_function(story))
    fail(
        "it is interactive: `solution` gets a function to call, and this kind of problem is not "
        "supported: only one whose parameters are values is");
  constexpr Choices streams = "입력#|출력#|출력예시|예제입력|예제출력";
  if (has_line(page.examples, streams) ||
      (page.examples.empty() && has_line(page.description, streams)) ||
      (mentions(story, "표준입력") && !contains(story, "solution 함수")))
    fail(
        "it reads standard input or prints its answer, and this kind of problem is not supported: "
        "only one with a `solution` function is");
}

ExampleTable examples_for(const Page& page, Hint& hint) {
  if (hint.declaration) {
    try {
      return find_examples(page, hint.declaration->names);
    } catch (const Error&) {
      if (hint.is_binding) throw;
    }
  }
  if (page.examples.empty() && page.constraints.empty() && find_tables(page.text).empty())
    fail("it is no problem's page: it has neither 제한사항 nor 입출력 예; copy the whole page");
  auto table = find_examples(page, {});
  if (hint.declaration && hint.declaration->names.size() + 1 != table.columns.size()) hint = {};
  return table;
}

/// A solution may be wrong about a type, write a 64-bit one as it writes `int`, or take a double
/// for an integer.
void drop_misfits(Declaration& declared, const ExampleTable& table, const Page& page) {
  const bool is_widened =
      !mentions(join(page.description, " ") + join(page.constraints, " "), "실수|소수점");
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    auto& type = i < declared.types.size() ? declared.types[i] : declared.result;
    const auto cells = table.cells_of(table.columns[i]);
    const bool is_parameter = i < declared.types.size();
    if (type &&
        (!can_be_read_as(cells, *type) ||
         (declared.has_wide_int && type->scalar == Scalar::int32 && guess_type(cells) == *type) ||
         (is_parameter && *type == Type{Scalar::real} && guess_type(cells).is_integer() &&
          is_widened)))
      type.reset();
  }
}

/// With the page's names, and the types that are declared or else that the examples suggest.
Signature signature_of(const ExampleTable& table, const Page& page, const Declaration& declared) {
  Signature signature{declared.result.value_or(guess_type(table.cells_of(table.columns.back())))};
  const auto story = join(page.description, " ") + join(page.constraints, " ");
  for (std::size_t i = 0; i + 1 < table.columns.size(); ++i) {
    auto name = table.name_of(table.columns[i]);
    if (name.empty() && i < declared.names.size()) name = Phrase(declared.names[i]).name();
    if (name.empty() || std::ranges::count(signature.parameters, name, &Parameter::name) > 0)
      name = fmt::format("arg{}", i + 1);
    auto type = guess_type(table.cells_of(table.columns[i]));
    // A string of digits may be shown without its quotes, and a double without its point.
    const auto is_called = [&](const std::string& noun) {
      return contains_any(
          story, {noun + name + "가", noun + name + "이", noun + name + "는", noun + name + "의"});
    };
    if (type.is_number() && type.depth == 0 && is_called("문자열 ")) type.scalar = Scalar::string;
    if (type.is_integer() && (is_called("실수 ") || is_called("실수 배열 ")))
      type.scalar = Scalar::real;
    signature.parameters.push_back(
        {name, i < declared.types.size() ? declared.types[i].value_or(type) : type});
  }
  // Refuses what problem.json could not hold.
  return parse_signature(spell(signature));
}

/// A solution may take a `long` where the site gives an `int`, but not the other way round.
bool is_wider_than_needed(Type type, const NodeDraft& draft) {
  const auto narrow = integers_of(Scalar::int32);
  return type == Type{Scalar::int64} && draft.integers && draft.assumed.empty() &&
         narrow.holds(draft.integers->least) && narrow.holds(draft.integers->most);
}

/// A guessed `int` grows to hold its range; a declared one cuts the range down.
void fit_integers(Parameter& parameter, NodeDraft& draft, bool is_guessed) {
  if (parameter.type.scalar != Scalar::int32) return;
  const auto narrow = integers_of(Scalar::int32);
  const auto fit = [&](std::optional<Integers>& range) {
    if (!range || (narrow.holds(range->least) && narrow.holds(range->most))) return;
    if (is_guessed) parameter.type.scalar = Scalar::int64;
    if (!is_guessed)
      range = {std::clamp(range->least, narrow.least, narrow.most),
               std::clamp(range->most, narrow.least, narrow.most)};
  };
  fit(draft.integers);
  std::ranges::for_each(draft.columns, fit);
}

/// Open ends need more room than an int has.
Signature widened(Signature signature) {
  for (auto& parameter : signature.parameters) {
    if (parameter.type.is_integer()) parameter.type.scalar = Scalar::int64;
  }
  if (signature.result.is_integer()) signature.result.scalar = Scalar::int64;
  return signature;
}

void settle_widths(Signature& signature, Facts& facts, const Declaration& declared,
                   bool is_from_a_solution) {
  for (std::size_t i = 0; i < signature.parameters.size(); ++i) {
    auto& parameter = signature.parameters[i];
    if (is_from_a_solution && is_wider_than_needed(parameter.type, facts.drafts[i]))
      parameter.type.scalar = Scalar::int32;
    fit_integers(parameter, facts.drafts[i], !declared.types[i]);
    if (!declared.result && parameter.type.scalar == Scalar::int64 && signature.result == Type{})
      signature.result.scalar = Scalar::int64;
  }
}

bool can_be_drawn(const Problem& problem) {
  if (!unstated_constraints(problem).empty()) return false;
  Random random(1);
  for (int size = 1; size <= 20; ++size) {
    if (is_valid(problem.signature, problem.constraints, random_input(problem, random, size),
                 Assumptions::enforced))
      return true;
  }
  return false;
}

Imported import_read_page(const Page& page, Hint hint) {
  require_a_function_problem(page);
  Imported imported;
  const bool is_from_a_solution = hint.declaration && !hint.is_binding;
  for (const auto& code : page.editors) {
    try {
      const auto [declaration, language] = parse_declaration(code);
      imported.language = language;
      if (!hint.declaration) hint.declaration = declaration;
    } catch (const Error&) {
      continue;  // The page has other text boxes too.
    }
  }
  const auto table = examples_for(page, hint);
  std::size_t example_bytes = 0;
  for (const auto& row : table.rows) example_bytes += bytes_in(row);
  if (example_bytes > most_example_kb << 10)
    fail("its examples are longer than the limit of {most} KB; paste fewer rows", most_example_kb);
  auto declared = hint.declaration.value_or(Declaration{});
  declared.types.resize(table.columns.size() - 1);
  if (!hint.is_binding) drop_misfits(declared, table, page);

  auto& problem = imported.problem;
  problem.title = page.title;
  if (page.has_efficiency_tests) problem.efficiency.emplace();
  problem.signature = signature_of(table, page, declared);
  imported.examples = read_examples(table, problem.signature);
  problem.signature.is_guessed = !declared.result;
  const auto names = parameter_names(problem.signature);
  for (std::size_t i = 0; hint.is_binding && i < names.size(); ++i)
    problem.signature.parameters[i].name = declared.names[i];
  const auto layout = layout_of(page, widened(problem.signature), names, imported.examples);
  auto [facts, unread_lines] = read_statement(page, layout);
  const auto gaps = complete_constraints(facts);
  settle_widths(problem.signature, facts, declared, is_from_a_solution);

  auto& unread = problem.unread;
  unread.assign(unread_lines.begin(), unread_lines.end());
  if (page.constraints.empty()) unread.push_back(say("The page has no section of constraints."));
  unread.insert(unread.end(), gaps.begin(), gaps.end());
  try {
    problem.constraints = constraints_of(facts, problem.signature);
  } catch (const Error&) {
    problem.constraints = unconstrained(problem.signature);
    unread.push_back(say("The constraints as they were read could not be stated together."));
  }
  if (unread.empty() && !can_be_drawn(problem))
    unread.push_back(
        say("No input was found that keeps to all the constraints as they were read."));
  problem.words = notable_words(page);
  if (problem.signature.result.depth > 0) {
    const auto any_order = allows_any_order(page);
    problem.any_order = any_order == true;
    problem.has_fixed_order = any_order == false;
  }
  return imported;
}

}  // namespace

Declared parse_declaration(std::string_view text) {
  const auto spaced = replace_all(text, "\u00A0", " ");
  for (const auto& language : languages()) {
    const auto found = language.source.find_declaration(spaced);
    if (!found || found->names.empty()) continue;
    const bool is_typed =
        found->result && std::count(found->types.begin(), found->types.end(), std::nullopt) == 0;
    if (!is_typed && found->has_types) continue;
    // Refuses names and counts that problem.json could not hold.
    Signature signature{found->result.value_or(Type{})};
    for (std::size_t i = 0; i < found->names.size(); ++i)
      signature.parameters.push_back({found->names[i], found->types[i].value_or(Type{})});
    parse_signature(spell(signature));
    return {*found, &language};
  }
  // Says which part is not supported.
  parse_signature(text);
  fail("write it as the first line of the site's starter");
}

Imported import_table(std::optional<std::string_view> text, const Message& name,
                      const Declaration& declaration) {
  if (!text && !declaration.has_types)
    fail("--signature has no types; add --from with the page, or --examples with its table");
  if (text) require_utf8(*text, name);
  Imported imported;
  auto& problem = imported.problem;
  try {
    const auto page = read_page(text.value_or(""));
    const auto table = text ? find_examples(page, declaration.names) : ExampleTable{};
    if (!declaration.has_types) problem.signature = signature_of(table, page, declaration);
    problem.signature.result = declaration.result.value_or(problem.signature.result);
    problem.signature.parameters.resize(declaration.names.size());
    for (std::size_t i = 0; i < declaration.names.size(); ++i) {
      auto& parameter = problem.signature.parameters[i];
      parameter = {declaration.names[i], declaration.types[i].value_or(parameter.type)};
    }
    imported.examples = read_examples(table, problem.signature);
  } catch (const Error& error) {
    throw Error(name + ": " + message_of(error));
  }
  problem.signature.is_guessed = !declaration.has_types;
  problem.constraints = unconstrained(problem.signature);
  return imported;
}

Imported import_page(std::string_view text, const Message& name, Hint hint) {
  require_utf8(text, name);
  try {
    if (std::ranges::count(text, '\n') > most_page_lines)
      fail("it has more than the limit of {most} lines; give one problem's page",
           with_commas(most_page_lines));
    return import_read_page(read_page(text), std::move(hint));
  } catch (const Error& error) {
    throw Error(name + ": " + message_of(error));
  }
}

}  // namespace judge
