#include "import/patterns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "inputs/validity.hpp"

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

}  // namespace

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
