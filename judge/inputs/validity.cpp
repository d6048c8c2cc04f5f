#include "inputs/validity.hpp"

#include <algorithm>

#include "inputs/model.hpp"
#include "text/text.hpp"

namespace judge {
namespace {

using Measures = std::vector<std::optional<std::int64_t>>;

void collect_measures(const Value& value, const Quantity& quantity, std::size_t level,
                      Measures& found) {
  const auto* list = value.as<List>();
  if (list == nullptr || quantity.level == level) {
    found.emplace_back(length_of(value));
  } else if (quantity.column && (list->empty() || list->front().as<List>() == nullptr)) {
    found.emplace_back();
    if (*quantity.column < list->size()) found.back() = length_of((*list)[*quantity.column]);
  } else {
    for (const auto& item : *list) collect_measures(item, quantity, level + 1, found);
  }
}

bool compares(Exact left, Operator op, Exact right) {
  if (op == Operator::at_most) return left <= right;
  if (op == Operator::at_least) return left >= right;
  if (op == Operator::multiple_of) return right != 0 && left % right == 0;
  return (left == right) == (op == Operator::equal);
}

/// The first values of the two sides for which it fails.
std::optional<std::pair<std::int64_t, std::int64_t>> exception_to(const Relation& relation,
                                                                  const List& input) {
  const auto lefts = values_of(relation.left, input);
  const auto rights = relation.right ? values_of(*relation.right, input) : Measures{0};
  if (lefts.empty() || rights.empty()) return std::nullopt;
  // A single side repeats its value; two columns pair up by row.
  for (std::size_t i = 0; i < std::max(lefts.size(), rights.size()); ++i) {
    const auto left = lefts[std::min(i, lefts.size() - 1)];
    const auto right = rights[std::min(i, rights.size() - 1)];
    if (left && right &&
        !compares(Exact{*left} - relation.remainder, relation.op, Exact{*right} + relation.offset))
      return std::pair(*left, *right);
  }
  return std::nullopt;
}

Cause broken(const Relation& relation, const Signature& signature, const Scope& scope) {
  const auto values = exception_to(relation, scope.input);
  if (!values) return std::nullopt;
  return scope.cause([&] {
    std::vector<NamedValue> found{{spell(relation.left, signature), std::to_string(values->first)}};
    if (relation.right)
      found.push_back({spell(*relation.right, signature), std::to_string(values->second)});
    return broken_by(signature.parameters[relation.left.parameter].name, spell(relation, signature),
                     found);
  });
}

/// Of the conditions that the parameters state, or of those that the answer does.
Cause broken_condition(const InputModel& model, Scope& scope) {
  for (const auto& [formula, parameter, is_assumed] : model.conditions) {
    if ((parameter == model.parameter_count) != (scope.answer != nullptr) ||
        (is_assumed && !scope.heeds_assumptions))
      continue;
    const Scope::Part part(scope, model.signature.parameters[parameter].name);
    if (auto cause = formula->breach(scope)) return cause;
  }
  return std::nullopt;
}

Cause check_input(const Signature& signature, const Constraints& constraints, Scope& scope) {
  if (constraints.model == nullptr) return std::nullopt;
  const auto& model = *constraints.model;
  for (const auto i : model.order) {
    const Scope::Part part(scope, signature.parameters.at(i).name);
    if (auto cause = model.nodes[i]->check(scope.input.at(i), scope)) return cause;
  }
  for (const auto& [relation, is_assumed, is_implied] : model.relations) {
    if (is_implied || (is_assumed && !scope.heeds_assumptions)) continue;
    if (auto cause = broken(relation, signature, scope)) return cause;
  }
  return broken_condition(model, scope);
}

}  // namespace

std::int64_t length_of(const Value& value) {
  if (const auto* list = value.as<List>()) return std::ssize(*list);
  if (const auto* text = value.as<std::string>())
    return std::ranges::count_if(*text, [](char byte) { return (byte & 0xC0) != 0x80; });
  return value.get<std::int64_t>();
}

Measures values_of(const Quantity& quantity, const List& input) {
  Measures found;
  collect_measures(input.at(quantity.parameter), quantity, 0, found);
  return found;
}

bool holds(const Relation& relation, const List& input) { return !exception_to(relation, input); }

Cause violation(const Signature& signature, const Constraints& constraints, const List& input,
                Assumptions assumptions) {
  Scope scope(input);
  scope.heeds_assumptions = assumptions == Assumptions::enforced;
  return check_input(signature, constraints, scope);
}

bool is_valid(const Signature& signature, const Constraints& constraints, const List& input,
              Assumptions assumptions) {
  Scope scope(input);
  scope.heeds_assumptions = assumptions == Assumptions::enforced;
  scope.is_quiet = true;
  return !check_input(signature, constraints, scope);
}

bool constrains_answer(const Constraints& constraints) {
  return constraints.model != nullptr &&
         constraints.model->nodes.size() > constraints.model->parameter_count;
}

Cause answer_violation(const Constraints& constraints, const List& input, const Value& answer,
                       Assumptions assumptions) {
  if (!constrains_answer(constraints)) return std::nullopt;
  const auto& model = *constraints.model;
  Scope scope(input);
  scope.answer = &answer;
  scope.heeds_assumptions = assumptions == Assumptions::enforced;
  {
    const Scope::Part part(scope, model.signature.parameters.back().name);
    if (auto cause = model.nodes.back()->check(answer, scope)) return cause;
  }
  return broken_condition(model, scope);
}

}  // namespace judge
