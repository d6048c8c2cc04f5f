#include "inputs/draw.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

#include "inputs/validity.hpp"
#include "text/text.hpp"

namespace judge {
namespace {

using Integers = Range<std::int64_t>;

/// The part of `range` within `reach` of its value nearest to zero.
Integers near_simplest(Integers range, std::int64_t reach) {
  const auto centre = std::clamp<std::int64_t>(0, range.least, range.most);
  const auto below = static_cast<std::uint64_t>(centre) - static_cast<std::uint64_t>(range.least);
  const auto above = static_cast<std::uint64_t>(range.most) - static_cast<std::uint64_t>(centre);
  return {centre - static_cast<std::int64_t>(std::min<std::uint64_t>(below, reach)),
          centre + static_cast<std::int64_t>(std::min<std::uint64_t>(above, reach))};
}

struct Drawer {
  Random& random;
  const Constraint& constraint;
  const List& earlier;
  std::int64_t size;
  bool wide;  ///< Numbers come from the whole range, where overflows hide.

  std::int64_t integer() {
    const auto whole = constraint.integers.value_or(Integers{});
    if (wide && random.below(4) == 0) return random.below(2) == 0 ? whole.least : whole.most;
    const auto range = wide ? whole : near_simplest(whole, constraint.distinct ? 2 * size : size);
    return random.between(range.least, range.most);
  }

  double real() {
    const auto [least, most] = constraint.reals.value_or(Range<double>{});
    if (wide) return std::lerp(least, most, static_cast<double>(random.below(1025)) / 1024);
    const auto quarters = static_cast<double>(random.between(-4 * size, 4 * size));
    return std::clamp(simplest(constraint.reals) + (quarters / 4), least, most);
  }

  std::int64_t length(std::size_t level) {
    // Inner levels grow more slowly, or a grid would be size² cells.
    const auto reach = level == 0 ? size : std::min<std::int64_t>(size, 12);
    const auto stated = constraint.lengths.at(level).value_or(Length{});
    const auto range = near_simplest(allowed(stated, earlier), reach);
    return random.between(range.least, range.most);
  }

  std::string text(std::size_t level) {
    const auto letters = std::min<std::uint64_t>(constraint.alphabet.size(), wide ? ~0U : size + 1);
    std::string drawn;
    for (auto left = length(level); left > 0; --left) {
      drawn += constraint.alphabet[random.below(letters)];
    }
    return drawn;
  }

  List list(Type type, std::size_t level) {
    List items;
    std::unordered_set<std::string> seen;
    for (auto left = length(level); left > 0; --left) {
      auto item = value(type.element(), level + 1);
      for (int tries = 0; level == 0 && constraint.distinct && tries < 100; ++tries) {
        if (seen.insert(to_text(item)).second) break;
        item = value(type.element(), level + 1);
      }
      items.push_back(std::move(item));
    }
    return items;
  }

  Value value(Type type, std::size_t level) {
    if (type.depth > 0) return {list(type, level)};
    if (type.is_integer()) return {integer()};
    if (type.scalar == Scalar::real) return {real()};
    if (type.scalar == Scalar::boolean) return {random.below(2) == 1};
    return {text(level)};
  }
};

}  // namespace

std::vector<std::string> unstated_constraints(const Problem& problem) {
  std::vector<std::string> missing;
  for (std::size_t i = 0; i < problem.constraints.size(); ++i) {
    const auto& [name, type] = problem.signature.parameters[i];
    const auto& constraint = problem.constraints[i];
    const auto note = [&missing, &name = name](const char* key) {
      missing.push_back(fmt::format(R"("{}" of {})", key, name));
    };
    if (type.is_number() && !constraint.integers && !constraint.reals) note("range");
    if (!std::ranges::all_of(constraint.lengths, &std::optional<Length>::has_value))
      note("lengths");
    if (type.scalar == Scalar::string && constraint.alphabet.empty()) note("alphabet");
  }
  return missing;
}

List random_input(const Problem& problem, Random& random, std::int64_t size) {
  List input;
  for (std::size_t i = 0; i < problem.constraints.size(); ++i) {
    const auto type = problem.signature.parameters[i].type;
    const bool is_length = type.levels() == 0 && gives_a_length(problem, i);
    const bool wide = !is_length && size > 4 && random.below(3) == 0;
    input.push_back(Drawer{random, problem.constraints[i], input, size, wide}.value(type, 0));
  }
  return input;
}

bool gives_a_length(const Problem& problem, std::size_t parameter) {
  return std::ranges::any_of(problem.constraints, [&](const Constraint& constraint) {
    return std::ranges::any_of(constraint.lengths, [&](const auto& length) {
      return length && length->same_as == parameter;
    });
  });
}

}  // namespace judge
