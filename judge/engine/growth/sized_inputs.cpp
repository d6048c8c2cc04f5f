#include "engine/growth/sized_inputs.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/grading.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// What "size" means for a problem: the greatest of some lengths, or of some integers.
class Yardstick {
 public:
  /// The lengths that differ between a small and a large input; or else the integers that do.
  Yardstick(const Signature& signature, const List& small, const List& large, bool first_only) {
    std::vector<Quantity> integers;
    for (std::size_t i = 0; i < signature.parameters.size(); ++i) {
      const auto type = signature.parameters[i].type;
      const auto add_if_varied = [&](std::vector<Quantity>& kept, const Quantity& quantity) {
        if (greatest_of(quantity, small) != greatest_of(quantity, large)) kept.push_back(quantity);
      };
      for (int level = 0; level < type.levels(); ++level) add_if_varied(quantities_, {i, level});
      if (type.is_integer()) add_if_varied(integers, {i});
    }
    if (!quantities_.empty()) return;
    const auto is_in_list = [&](const Quantity& quantity) {
      return signature.parameters[quantity.parameter].type.depth > 0;
    };
    if (!std::ranges::all_of(integers, is_in_list)) std::erase_if(integers, is_in_list);
    if (first_only && !integers.empty()) integers.resize(1);
    quantities_ = std::move(integers);
  }

  [[nodiscard]] std::int64_t measure(const List& input) const {
    std::int64_t size = 1;
    for (const auto& quantity : quantities_) size = std::max(size, greatest_of(quantity, input));
    return size;
  }

  /// That of the quantity which sets this input's size.
  [[nodiscard]] std::string name(const Signature& signature, const List& input) const {
    const auto top = std::ranges::max_element(
        quantities_, {}, [&](const Quantity& quantity) { return greatest_of(quantity, input); });
    return top == quantities_.end() ? "size" : spell(*top, signature);
  }

 private:
  std::vector<Quantity> quantities_;
};

/// Ever more widely spaced, since the small sizes have few inputs; and the last one.
std::vector<List> sample_of_listed(Rules& rules) {
  constexpr std::size_t most_listed = 2'000'000;
  std::vector<List> sample;
  const auto take = [&](std::size_t position) {
    const auto page = rules.enumerate(position, 1).value_or(ListedPage{});
    for (const auto& text : page.valid) sample.push_back(parse_answer(text).get<List>());
    return page.valid.size() + page.refused > 0;
  };
  std::size_t present = 0;
  std::size_t absent = 0;
  for (; absent < most_listed && take(absent); absent += 1 + (absent / 5)) present = absent;
  while (present + 1 < absent) {
    const auto middle = std::midpoint(present, absent);
    (take(middle) ? present : absent) = middle;
  }
  return sample;
}

SizedInputs listed_by_size(const Problem& problem, Rules& rules) {
  const auto sample = sample_of_listed(rules);
  if (sample.empty()) fail("the rules' `enumerate` gives no valid input; fix it");
  const Yardstick yardstick(problem.signature, sample.front(), sample.back(), true);
  std::map<std::int64_t, Words> by_size;
  for (const auto& input : sample) by_size[yardstick.measure(input)].push_back(to_text(input));
  const auto make = [by_size](std::size_t shape, std::int64_t size) -> std::optional<GrowthInput> {
    const auto above = by_size.upper_bound(size);
    if (above == by_size.begin()) return std::nullopt;
    const auto& [found, inputs] = *std::prev(above);
    if (shape >= inputs.size()) return std::nullopt;
    return GrowthInput{found, inputs[shape * (std::max<std::size_t>(inputs.size(), 3) - 1) / 2]};
  };
  return {{"listed early", "listed midway", "listed late"},
          yardstick.name(problem.signature, sample.back()),
          by_size.rbegin()->first,
          make};
}

double share_of_limit(const SizedInput& made) {
  if (!made.input) return -1;
  return made.shortfall ? made.shortfall->share() : 1;
}

/// A valid one, within a few draws. `generate` may take its size as an upper bound, so the longest
/// of its draws is kept.
SizedInput best_draw(const Problem& problem, Rules& rules, const std::string& shape,
                     std::int64_t size) {
  constexpr std::int64_t draws = 4;
  SizedInput best;
  std::size_t longest = 0;
  for (std::int64_t seed = 1; seed <= draws; ++seed) {
    auto made = make_sized(problem, rules, {shape, size, seed});
    if (!made.input) continue;
    if (shape != LargeInput::generated) return made;
    if (const auto bytes = to_text(*made.input).size(); bytes > longest) {
      longest = bytes;
      best = std::move(made);
    }
  }
  return best;
}

SizedInputs drawn_by_size(const Problem& problem, Rules& rules, const Words& shapes) {
  const auto in_any_shape = [&](std::int64_t size) {
    SizedInput made;
    for (const auto& shape : shapes) {
      // Its integers stay small at any size.
      if (!made.input && shape != "smallest values") made = best_draw(problem, rules, shape, size);
    }
    return made;
  };
  // Nothing may be projected to a size that no valid input is known to have.
  auto top = size_of_largest(problem);
  auto large = in_any_shape(top);
  while (!large.input && top > 1) large = in_any_shape(top /= 2);
  if (!large.input)
    fail("no input that was drawn is valid; write `generate` in the rules, or fix it");
  std::optional<List> small;
  for (std::int64_t size = 1; !small && size <= top / 2; size *= 2)
    small = in_any_shape(size).input;
  const Yardstick yardstick(problem.signature, small ? *small : *large.input, *large.input, false);

  const bool generated = shapes.front() == LargeInput::generated;
  SizedInputs inputs{.shapes = shapes,
                     .size_name = yardstick.name(problem.signature, *large.input),
                     .largest = generated ? yardstick.measure(*large.input) : top,
                     .shortfall = large.shortfall};
  // Random integers lie only near their limits.
  if (large.shortfall && !generated) {
    const auto other = best_draw(problem, rules, "largest values", top);
    if (share_of_limit(other) > share_of_limit(large)) inputs.shortfall = other.shortfall;
  }
  inputs.make = [=, &problem, &rules, largest = inputs.largest](std::size_t shape,
                                                                std::int64_t size) {
    const auto input =
        best_draw(problem, rules, shapes[shape], size == largest ? top : std::min(size, top)).input;
    return input ? std::optional(GrowthInput{yardstick.measure(*input), to_text(*input)})
                 : std::nullopt;
  };
  return inputs;
}

}  // namespace

SizedInputs sized_inputs(const Problem& problem, Rules& rules) {
  if (rules.enumerate(0, 0)) return listed_by_size(problem, rules);
  // Throws, with the remedy, if a constraint is unstated or `generate` is broken.
  rules.generate(0, 1);
  return drawn_by_size(problem, rules, rules.shapes());
}

}  // namespace judge
