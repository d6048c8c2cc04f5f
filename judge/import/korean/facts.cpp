#include "import/korean/facts.hpp"

#include <algorithm>
#include <limits>

#include "inputs/validity.hpp"

namespace judge {
namespace {

constexpr std::size_t most_facts = 60;
constexpr std::int64_t greatest_offset = 1'000'000'000'000'000'000;

void collect_strings(const Value& value, Words& found) {
  if (const auto* text = value.as<std::string>()) found.push_back(*text);
  if (const auto* list = value.as<List>()) {
    for (const auto& item : *list) collect_strings(item, found);
  }
}

Operator mirrored(Operator op) {
  if (op == Operator::at_most) return Operator::at_least;
  return op == Operator::at_least ? Operator::at_most : op;
}

bool bound_reals(Constraint& constraint, Operator op, double bound) {
  constexpr auto greatest = std::numeric_limits<double>::max();
  auto range = constraint.reals.value_or(Range<double>{-greatest, greatest});
  if (op == Operator::at_most) range.most = std::min(range.most, bound);
  if (op == Operator::at_least) range.least = std::max(range.least, bound);
  constraint.reals = range;
  return op == Operator::at_most || op == Operator::at_least;
}

}  // namespace

std::optional<Quantity> Facts::quantity_of(const Subject& subject) const {
  const auto type = type_of(subject);
  const bool is_text =
      type.scalar == Scalar::string && subject.depth == type.depth && !subject.column;
  const bool has_no_numbers = !type.is_number() && subject.depth == 0;
  if ((subject.is_length || is_text || has_no_numbers) && subject.depth < type.levels())
    return subject.column ? std::nullopt
                          : std::optional(Quantity{subject.parameter, subject.depth});
  // A grid's "items" are its numbers, but a bare vector's name could mean its length as well.
  if (!type.is_number() || (type.depth > 0 && subject.depth == 0)) return std::nullopt;
  return Quantity{subject.parameter, std::nullopt, subject.column};
}

Words Facts::example_strings(std::size_t parameter) const {
  Words found;
  for (const auto& example : *examples) collect_strings(example.input->at(parameter), found);
  return found;
}

std::optional<Integers> Facts::seen(const Quantity& quantity) const {
  std::optional<Integers> range;
  for (const auto& example : *examples) {
    for (const auto value : values_of(quantity, example.input)) {
      if (!value) continue;
      const auto [least, most] = range.value_or(Integers{*value, *value});
      range = {std::min(least, *value), std::max(most, *value)};
    }
  }
  return range;
}

bool Facts::examples_keep_to(const std::vector<Constraint>& tried) const {
  return std::ranges::none_of(*examples, [&](const Case& example) {
    return violation(*signature, tried, example.input, Assumptions::enforced).has_value();
  });
}

bool Facts::are_sound() const {
  for (const auto& constraint : constraints) {
    if (constraint.relations.size() > most_facts) return false;
    for (const auto& relation : constraint.relations) {
      if (!is_well_formed(relation, *signature, constraints)) return false;
    }
  }
  return examples_keep_to(constraints);
}

bool Facts::relate(Term left, Operator op, Term right, std::int64_t remainder) {
  // Of two parameters, the later one gets the relation.
  const bool turn = !left.subject || (right.subject && op == Operator::equal &&
                                      right.subject->parameter > left.subject->parameter);
  if (turn && op != Operator::multiple_of) {
    std::swap(left, right);
    op = mirrored(op);
  }
  if (!left.subject || (op == Operator::multiple_of && left.offset != 0)) return false;
  const auto first = quantity_of(*left.subject);
  const auto second = right.subject ? quantity_of(*right.subject) : std::nullopt;
  const auto offset = right.offset - left.offset;
  if (!first || second.has_value() != right.subject.has_value() ||
      std::abs(offset) > greatest_offset)
    return false;
  const auto is_real = [&](const Quantity& side) {
    return !side.level && signature->parameters[side.parameter].type.scalar == Scalar::real;
  };
  if (is_real(*first) || (second && is_real(*second)))
    return !second && !first->column &&
           bound_reals(constraints[first->parameter], op, static_cast<double>(offset));
  if (first == second) return op == Operator::equal && offset == 0;
  const Relation relation{*first, op, second, offset, remainder};
  // "The length of the rows" as a bound takes for granted that they have one length.
  for (const auto& side : {second.value_or(*first), *first}) {
    if (side.level == 1U && !is_well_formed(relation, *signature, constraints))
      make_rectangular(side.parameter);
  }
  auto& relations = constraints[first->parameter].relations;
  if (std::ranges::count(relations, relation) == 0) relations.push_back(relation);
  return true;
}

bool Facts::allow_letters(std::size_t parameter, Words letters) {
  auto& alphabet = constraints[parameter].alphabet;
  Words kept;
  for (auto& letter : letters) {
    if ((alphabet.empty() || std::ranges::count(alphabet, letter) > 0) &&
        std::ranges::count(kept, letter) == 0)
      kept.push_back(std::move(letter));
  }
  alphabet = kept;
  return type_of({parameter}).scalar == Scalar::string && !alphabet.empty();
}

bool Facts::make_rectangular(std::size_t parameter) {
  constraints[parameter].rectangular = type_of({parameter}).levels() > 1;
  return constraints[parameter].rectangular;
}

void Facts::assume(std::size_t parameter, const std::string& key) {
  auto& assumed = constraints[parameter].assumed;
  if (std::ranges::count(assumed, key) == 0) assumed.push_back(key);
}

}  // namespace judge
