#include "engine/core/rules.hpp"

#include <array>
#include <cstdlib>

#include "inputs/draw.hpp"
#include "inputs/shapes.hpp"
#include "inputs/validity.hpp"
#include "judge/say.hpp"
#include "model/difference.hpp"
#include "os/files.hpp"
#include "syntax/literal.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

Words words_of(const Value& value) {
  Words words;
  for (const auto& item : value.get<List>()) words.push_back(item.get<std::string>());
  return words;
}

/// Rules that were copied from an older judge have the catalogue's sentences as plain text.
Message sentence_of(const std::string& text) {
  return text.starts_with(::rules::sentence::mark) ? text_of_rules(text) : translated(text);
}

Messages texts_in(const Value& list, Message (*read)(const std::string&)) {
  Messages texts;
  for (const auto& item : list.get<List>()) texts.push_back(read(item.get<std::string>()));
  return texts;
}

ShownBoard board_of(const std::optional<Value>& value) {
  if (!value) return {};
  const auto& fields = value->get<List>();
  ShownBoard board{.marked_column = static_cast<int>(fields.at(1).get<std::int64_t>()),
                   .notes = texts_in(fields.at(2), sentence_of)};
  // A plain cell may be a word of the input, which is not to be translated.
  for (const auto& row : fields.at(0).get<List>())
    board.rows.push_back(texts_in(row, text_of_rules));
  return board;
}

List followed_by(List input, std::initializer_list<Value> more) {
  input.insert(input.end(), more);
  return input;
}

std::optional<Value> value_of(const Reply& reply) {
  if (reply.answer == "null" || reply.answer == "None") return std::nullopt;
  auto value = parse_literal(reply.answer);
  if (!value)
    fail("the rules gave {text}, which the judge cannot read",
         clip(printable(reply.answer.substr(0, 400)), 60));
  return value;
}

List as_input(Value value, const BuiltProblem& built) {
  auto input = std::get<List>(std::move(value.data));
  for (std::size_t i = 0; i < input.size(); ++i) {
    const auto& [name, type] = built.problem.signature.parameters.at(i);
    if (const auto cause = conform(input[i], type, name))
      fail("{file} made an input that does not fit the signature: {cause}", built.rules_name(),
           *cause);
    if (type.scalar == Scalar::string && first_non_utf8(to_text(input[i])))
      fail("{file} made an input in which {name} is not UTF-8", built.rules_name(), name);
  }
  return input;
}

}  // namespace

Message text_of_rules(const std::string& text) {
  constexpr auto mark = ::rules::sentence::mark;
  if (!text.starts_with(mark)) return text;
  const auto fields = split(std::string_view(text).substr(1), mark);
  if (fields.size() < 3) return text;
  const Messages arguments(fields.begin() + 3, fields.end());
  if (fields[0].empty()) return patterns::fill(fields[1], arguments);
  return patterns::fill(std::strtoull(text.c_str() + 1, nullptr, 10), fields[1], fields[2],
                        arguments);
}

Exchange Rules::ask(const char* function, std::span<const std::string_view> argument_lists) {
  if (!built_.rules) return {};
  std::string requests;
  for (const auto arguments : argument_lists)
    requests += fmt::format("[\"{}\",{}\n", function, arguments.substr(1));
  const auto limits = built_.own_limits();
  if (!session_) session_ = built_.rules->start(Isolation::new_process, limits);
  auto exchange = session_->ask(requests, argument_lists.size(), limits.seconds, {});
  if (exchange.ending == Ending::returned) return exchange;
  const auto breach = breach_of(built_.rules->execution_of(exchange, limits), limits);
  const auto ended = std::move(session_);
  const auto culprit = argument_lists[std::min(exchange.replies.size(), argument_lists.size() - 1)];
  fail("{file}: `{function}` failed on {input}; fix it. {cause}", built_.rules_name(), function,
       clip(printable(culprit.substr(0, 400)), 100), breach ? breach->message : Message());
}

std::optional<Value> Rules::call(const char* function, const List& arguments) {
  if (!built_.rules) return std::nullopt;
  const auto text = to_text(arguments);
  return value_of(ask(function, std::array<std::string_view, 1>{text}).replies.front());
}

std::optional<Message> Rules::objection(const List& input) {
  if (auto cause = violation(built_.problem.signature, built_.problem.constraints, input))
    return cause;
  return own_objection(input);
}

std::optional<Message> Rules::own_objection(const List& input) {
  const auto cause = call("validate", input);
  if (!cause || cause->get<std::string>().empty()) return std::nullopt;
  return sentence_of(cause->get<std::string>());
}

std::vector<Words> Rules::classify(std::span<const std::string_view> inputs) {
  std::vector<Words> classes(inputs.size());
  const auto exchange = ask("classify", inputs);
  for (std::size_t i = 0; i < exchange.replies.size(); ++i) {
    if (const auto names = value_of(exchange.replies[i])) classes[i] = words_of(*names);
  }
  return classes;
}

std::optional<ListedPage> Rules::enumerate(std::size_t skip, std::size_t count) {
  auto page =
      call("enumerate", {{static_cast<std::int64_t>(skip)}, {static_cast<std::int64_t>(count)}});
  if (!page) return std::nullopt;
  const auto& problem = built_.problem;
  ListedPage listed;
  for (auto& row : std::get<List>(page->data)) {
    auto& fields = std::get<List>(row.data);
    const auto validates = fields.back().get<std::string>();
    fields.pop_back();
    const auto input = as_input(std::move(row), built_);
    const auto cause = violation(problem.signature, problem.constraints, input);
    if (!cause && validates.empty()) {
      listed.valid.push_back(to_text(input));
    } else if (listed.refused++ == 0) {
      listed.first_refusal = describe_input(problem.signature, input, 60) + ": " +
                             cause.value_or(sentence_of(validates));
    }
  }
  return listed;
}

List Rules::generate(std::uint64_t seed, int size) {
  const auto& problem = built_.problem;
  if (auto input = call("generate", {{static_cast<std::int64_t>(seed)}, {std::int64_t{size}}})) {
    return as_input(std::move(*input), built_);
  }
  if (const auto missing = unstated_constraints(problem); !missing.empty()) {
    fail(
        "{file}: to draw inputs, state these under \"inputs\": {missing}. An example is "
        "{{\"lengths\": [[1, 100]], \"range\": [0, 9]}}",
        os::shown(problem.cases / "problem.json").string(), joined(missing, ", "));
  }
  Random random(seed);
  return random_input(problem, random, size, built_.hints);
}

std::optional<List> Rules::record(const LargeInput& recipe, Record& made) {
  const auto& problem = built_.problem;
  if (has_own_generate()) return replay(recipe, {Choice{recipe.size}}, made);
  if (!unstated_constraints(problem).empty()) return std::nullopt;
  if (recipe.shape != LargeInput::sampled)
    return shaped_input(problem, recipe.shape, recipe.size, recipe.seed, &made);
  Random random(recipe.seed);
  return random_input(problem, random, recipe.size, built_.hints, &made);
}

std::optional<List> Rules::replay(const LargeInput& recipe, const Record& played, Record& made) {
  if (played.empty()) return std::nullopt;
  if (played.front().is_group) return replayed_input(built_.problem, played, made);
  // The size counts as the first choice. Where the others run out, the seed gives more.
  const auto most_size = std::clamp<std::int64_t>(recipe.size, 1, INT32_MAX);
  const auto size = std::clamp<std::int64_t>(played.front().value, 1, most_size);
  List values;
  for (const auto& pick : std::span(played).subspan(1)) values.push_back({pick.value});
  try {
    const auto traced = call("retrace", {{recipe.seed}, {size}, {std::move(values)}});
    if (!traced) return std::nullopt;
    const auto& fields = traced->get<List>().at(1).get<List>();
    const auto field = [&](std::size_t index) { return fields.at(index).get<std::int64_t>(); };
    made = {{size, 1, most_size}};
    for (std::size_t i = 0; i < fields.size(); i += 3)
      made.push_back({field(i), field(i + 1), field(i + 2)});
    return as_input(traced->get<List>().front(), built_);
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool Rules::has_own_generate() {
  return call("generate", {{std::int64_t{0}}, {std::int64_t{1}}}).has_value();
}

Words Rules::shapes() {
  if (has_own_generate()) return {LargeInput::generated};
  return unstated_constraints(built_.problem).empty() ? shapes_for(built_.problem) : Words{};
}

Mistake Rules::check(const Case& asked, Value& actual) {
  if (!asked.has_answer()) return {};
  const auto& expected = *asked.expected;
  static const auto your_answer = say("Your answer");
  if (const auto cause = conform(actual, built_.problem.signature.result, your_answer))
    return {"shape", *cause + "."};
  if (asked.expected.text() == to_text(actual)) return {};
  if (const auto finding = call("check", followed_by(asked.input, {expected, actual}))) {
    const auto fields = words_of(*finding);
    return {fields.at(0), sentence_of(fields.at(1))};
  }
  const auto difference =
      first_difference(expected, actual, built_.problem, asked.has_tag(Case::example_tag));
  return difference ? Mistake{"value", *difference} : Mistake{};
}

bool Rules::has_own_check(const Case& answered) {
  return call("check", followed_by(answered.input, {*answered.expected, *answered.expected}))
      .has_value();
}

ShownBoard Rules::explain(const List& input, const Value& expected) {
  return board_of(call("explain", followed_by(input, {expected})));
}

ShownBoard Rules::contrast(const List& input, const Value& expected, Value actual) {
  if (conform(actual, built_.problem.signature.result, "")) return {};
  return board_of(call("contrast", followed_by(input, {expected, actual})));
}

}  // namespace judge
