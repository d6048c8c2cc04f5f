#include "inputs/shrink.hpp"

#include <algorithm>

#include "inputs/shrink_steps.hpp"
#include "inputs/validity.hpp"

namespace judge {
namespace {

/// Puts a list's smaller items first.
bool offer_swaps(List& draft, Value& value, const TakeInput& take) {
  auto* list = std::get_if<List>(&value.data);
  if (list == nullptr || list->size() > few_enough_for_pairs) return false;
  for (auto first = list->begin(); first != list->end(); ++first) {
    for (auto second = first + 1; second != list->end(); ++second) {
      if (!std::is_lt(compare_size({*second}, {*first}))) continue;
      std::iter_swap(first, second);
      if (take(draft)) return true;
      std::iter_swap(first, second);
    }
    if (offer_swaps(draft, *first, take)) return true;
  }
  return false;
}

}  // namespace

void for_each_scalar(Value& value, const std::function<void(Value&, std::size_t column)>& visit,
                     std::size_t column) {
  auto* list = std::get_if<List>(&value.data);
  if (list == nullptr) return visit(value, column);
  for (std::size_t i = 0; i < list->size(); ++i) for_each_scalar((*list)[i], visit, i);
}

bool offer_smaller(const Problem& problem, const List& input, const TakeInput& take) {
  const auto keeps_to_assumptions = [&](const List& candidate) {
    return !violation(problem.signature, problem.constraints, candidate, Assumptions::enforced);
  };
  // The caller's validation lets an assumption be broken, but a drawn input must stay within them.
  const bool guards = std::ranges::any_of(problem.constraints,
                                          [](const auto& each) { return !each.assumed.empty(); }) &&
                      keeps_to_assumptions(input);
  const TakeInput guarded = [&](const List& smaller) {
    return (!guards || keeps_to_assumptions(smaller)) && take(smaller);
  };
  const Bounds bounds(problem.signature, problem.constraints);
  const Shrinking shrinking{problem, bounds, input, guarded};
  if (offer_cuts(shrinking) || offer_lower_integers(shrinking) || offer_plainer_values(shrinking))
    return true;
  auto draft = input;
  return std::ranges::any_of(
      draft, [&](Value& argument) { return offer_swaps(draft, argument, guarded); });
}

}  // namespace judge
