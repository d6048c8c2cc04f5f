#include "engine/core/sized_input.hpp"

#include <algorithm>

#include "inputs/draw.hpp"
#include "inputs/shapes.hpp"
#include "inputs/validity.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// A problem with its own `generate` may leave limits unstated. They show as the type's own.
std::vector<SizeLimit> stated_limits(const Problem& problem) {
  auto limits = size_limits(problem);
  if (unstated_constraints(problem).empty()) return limits;
  std::erase_if(limits, [](const SizeLimit& limit) {
    return limit.most >= (limit.quantity.level ? greatest_length : INT32_MAX) - 1;
  });
  return limits;
}

List generated_input(Rules& rules, const LargeInput& recipe) {
  auto input =
      rules.generate(recipe.seed, static_cast<int>(std::min<std::int64_t>(recipe.size, INT32_MAX)));
  if (const auto cause = rules.objection(input))
    fail("`generate` made an invalid input of size {size}: {cause}", with_commas(recipe.size),
         Message(printable(cause->english()), printable(cause->korean())));
  return input;
}

List input_in_shape(const Problem& problem, Rules& rules, const LargeInput& recipe) {
  const auto size = with_commas(recipe.size);
  if (const auto allowed = allowed_size(problem); recipe.size > allowed) {
    fail(
        "its size is {size}, but the constraints allow at most {most}; lower the size, or widen "
        "them",
        size, with_commas(allowed));
  }
  if (!fits_in_memory(problem, recipe.size) && unstated_constraints(problem).empty()) {
    fail(
        "an input of size {size} has too many values to be made; lower the size, to {smaller} for "
        "example",
        size, with_commas(largest_size(problem)));
  }
  auto input = shaped_input(problem, recipe.shape, recipe.size, recipe.seed);
  if (!input || rules.own_objection(*input)) {
    fail("no valid input of size {size}, {shape} can be made; the shapes here are: {shapes}", size,
         printable(recipe.shape), join(rules.shapes(), ", "));
  }
  return std::move(*input);
}

SizedInput measured_input(const Problem& problem, const LargeInput& recipe, List input) {
  SizedInput made{recipe};
  for (const auto& [quantity, most] : stated_limits(problem)) {
    const Shortfall gap{spell(quantity, problem.signature), greatest_of(quantity, input), most};
    if (quantity.level) made.recipe.reached = std::max(made.recipe.reached, gap.reached);
    if (gap.reached < most && (!made.shortfall || gap.share() < made.shortfall->share()))
      made.shortfall = gap;
  }
  made.input = std::move(input);
  return made;
}

}  // namespace

std::int64_t greatest_of(const Quantity& quantity, const List& input) {
  std::int64_t most = 0;
  for (const auto value : values_of(quantity, input))
    most = std::max(most, std::abs(std::max(value.value_or(0), -INT64_MAX)));
  return most;
}

std::int64_t size_of_largest(const Problem& problem) {
  constexpr std::int64_t where_unstated = 100'000;
  if (unstated_constraints(problem).empty()) return largest_size(problem);
  const auto limits = stated_limits(problem);
  return limits.empty() ? where_unstated : std::ranges::max(limits, {}, &SizeLimit::most).most;
}

SizedInput make_sized(const Problem& problem, Rules& rules, const LargeInput& recipe) {
  try {
    if (recipe.shape == LargeInput::generated)
      return measured_input(problem, recipe, generated_input(rules, recipe));
    auto made = measured_input(problem, recipe, input_in_shape(problem, rules, recipe));
    // Distinct items can run out. Only a request for the largest input means "as many as there
    // are".
    const auto reached = made.recipe.reached;
    if (reached > 0 && reached < recipe.size / 2 && recipe.size < largest_size(problem)) {
      fail(
          "its size is {size}, but only {found} items that fit the constraints were found; lower "
          "the size",
          with_commas(recipe.size), with_commas(reached));
    }
    return made;
  } catch (const Error& error) {
    return {.recipe = recipe, .refusal = message_of(error)};
  }
}

}  // namespace judge
