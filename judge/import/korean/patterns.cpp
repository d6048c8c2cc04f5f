#include "import/korean/patterns.hpp"

#include <algorithm>
#include <set>

#include "inputs/validity.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

template <class Holds>
bool holds_in_examples(const Facts& facts, Holds holds) {
  return std::ranges::all_of(*facts.examples, holds, &Case::input);
}

void collect_scalars(const Value& value, std::set<std::string>& found) {
  const auto* list = value.as<List>();
  if (list == nullptr) found.insert(to_text(value));
  for (std::size_t i = 0; list != nullptr && i < list->size(); ++i)
    collect_scalars((*list)[i], found);
}

bool is_taken_from(const Value& part, const Value& whole) {
  if (const auto* text = whole.as<std::string>()) return contains(*text, part.get<std::string>());
  std::set<std::string> parts;
  std::set<std::string> all;
  collect_scalars(part, parts);
  collect_scalars(whole, all);
  return std::ranges::includes(all, parts);
}

bool is_symmetric(const Value& grid) {
  const auto& rows = grid.get<List>();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].get<List>().size() != rows.size()) return false;
    for (std::size_t j = 0; j < i; ++j) {
      if (!are_equal(rows[i].get<List>()[j], rows[j].get<List>()[i])) return false;
    }
  }
  return rows.size() > 1;
}

Integers lengths_of(const Facts& facts, std::size_t parameter, int level) {
  return facts.constraints[parameter].lengths[level].value_or(Length{}).range;
}

/// Keeps the guess if the examples bear it out.
void try_assuming(const Relation& relation, Facts& facts) {
  auto& relations = facts.constraints[relation.left.parameter].relations;
  if (std::ranges::count(relations, relation) > 0 ||
      !is_well_formed(relation, *facts.signature, facts.constraints) ||
      !holds_in_examples(facts, [&](const List& input) { return holds(relation, input); }))
    return;
  relations.push_back(relation);
  facts.assume(relation.left.parameter, "relations");
}

void assume_about_rows(std::size_t parameter, std::int64_t most_rows, Facts& facts) {
  const auto type = facts.type_of({parameter});
  const auto widths = facts.seen({parameter, 1});
  auto tried = facts.constraints;
  tried[parameter].rectangular = true;
  if (!is_single({parameter, 1}, *facts.signature, facts.constraints) &&
      most_rows > (type.depth > 1 ? 1 : 2) && widths != Integers{1, 1} &&
      facts.examples_keep_to(tried)) {
    facts.constraints = tried;
    facts.assume(parameter, "rectangular");
  }
  // Pairs whose first number is never the greater are likely to be intervals.
  if (type.is_integer() && type.depth == 2 && widths == Integers{2, 2} && most_rows > 2 &&
      facts.constraints[parameter].relations.empty())
    try_assuming(
        {{parameter, std::nullopt, 0}, Operator::at_most, Quantity{parameter, std::nullopt, 1}},
        facts);
}

void assume_equal_lengths(std::size_t parameter, std::size_t other, Facts& facts) {
  for (int level = 0;
       level < std::min({facts.type_of({parameter}).depth, facts.type_of({other}).depth, 2});
       ++level) {
    const auto range = lengths_of(facts, parameter, level);
    if (range.least != range.most &&
        (range == lengths_of(facts, other, level) || range.most == Length::longest))
      try_assuming({{parameter, level}, Operator::equal, Quantity{other, level}}, facts);
  }
}

/// Numbers that reach just as far as another vector's length are likely to be positions in it.
void assume_positions(std::size_t parameter, std::size_t other, Facts& facts) {
  const auto range = facts.constraints[parameter].integers;
  if (range && Integers{0, 1}.holds(range->least) &&
      facts.constraints[parameter].relations.empty() &&
      range->most == lengths_of(facts, other, 0).most + range->least - 1)
    try_assuming({{parameter}, Operator::at_most, Quantity{other, 0}, range->least - 1}, facts);
}

}  // namespace

void assume_patterns(Facts& facts) {
  const auto count = facts.constraints.size();
  for (std::size_t i = 0; i < count; ++i) {
    const auto type = facts.type_of({i});
    if (type.depth == 0 || !facts.constraints[i].choices.empty()) continue;
    const auto most_rows = facts.seen({i, 0}).value_or(Integers{}).most;
    if (type.levels() > 1) assume_about_rows(i, most_rows, facts);
    for (std::size_t other = 0; other < count; ++other) {
      // Very short vectors are equally long by chance.
      if (other < i && (most_rows > 2 || type.depth > 1)) assume_equal_lengths(i, other, facts);
      if (other != i && facts.type_of({other}).depth > 0) assume_positions(i, other, facts);
    }
  }
}

bool may_be_a_position(const Quantity& quantity, const Facts& facts) {
  const auto& parameters = facts.signature->parameters;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const auto type = parameters[i].type;
    const Relation within{quantity, Operator::at_most, size_of(*facts.signature, i)};
    const bool is_another = i != quantity.parameter;
    if ((type.levels() > 0 || (type.is_integer() && is_another)) &&
        holds_in_examples(facts, [&](const List& input) { return holds(within, input); }))
      return true;
  }
  return quantity.column.has_value();
}

Words unstated_patterns(const Facts& facts) {
  Words found;
  const auto& parameters = facts.signature->parameters;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const auto& [name, type] = parameters[i];
    if (type.depth == 2 && type.is_integer() && facts.constraints[i].columns.empty() &&
        holds_in_examples(facts, [&](const List& input) { return is_symmetric(input[i]); }))
      found.push_back(fmt::format("In every example {} is symmetric, which may be a rule.", name));
    for (std::size_t j = 0; j < parameters.size() && type.scalar == Scalar::string; ++j) {
      const auto other = parameters[j].type;
      const bool is_one_letter =
          type.depth == 0 && facts.constraints[i].lengths[0].value_or(Length{}).range.most == 1;
      if (j != i && other.scalar == Scalar::string && (other.depth > 0 || type.depth == 0) &&
          facts.constraints[i].choices.empty() && !is_one_letter &&
          holds_in_examples(facts,
                            [&](const List& input) { return is_taken_from(input[i], input[j]); }))
        found.push_back(fmt::format("In every example {} is taken from {}, which may be a rule.",
                                    name, parameters[j].name));
    }
  }
  return found;
}

}  // namespace judge
