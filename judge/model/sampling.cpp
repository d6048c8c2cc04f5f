#include "model/sampling.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

#include "model/text.hpp"

namespace judge {
namespace {

using Integers = Range<std::int64_t>;

template <class Number>
Number simplest(const std::optional<Range<Number>>& range) {
  return range ? std::clamp(Number{}, range->least, range->most) : Number{};
}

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

bool gives_a_length(const Problem& problem, std::size_t parameter) {
  return std::ranges::any_of(problem.constraints, [&](const Constraint& constraint) {
    return std::ranges::any_of(constraint.lengths, [&](const auto& length) {
      return length && length->same_as == parameter;
    });
  });
}

using Take = std::function<bool(const Value&)>;

template <class Items>
Items without_run(Items items, std::size_t start, std::size_t count) {
  if (start + count > items.size()) return items;
  const auto first = items.begin() + static_cast<std::ptrdiff_t>(start);
  items.erase(first, first + static_cast<std::ptrdiff_t>(count));
  return items;
}

/// Offers (start, count) for the whole, then halves, quarters and so on.
bool offer_runs(std::size_t length, const std::function<bool(std::size_t, std::size_t)>& take) {
  for (auto count = length; count > 0; count /= 2) {
    for (std::size_t start = 0; start + count <= length; start += count) {
      if (take(start, count)) return true;
    }
  }
  return false;
}

bool offer_smaller_text(const std::string& text, const Constraint& constraint, const Take& take) {
  const auto letters = characters(text);
  const auto take_cut = [&](std::size_t start, std::size_t count) {
    return take({join(without_run(letters, start, count), "")});
  };
  if (offer_runs(letters.size(), take_cut)) return true;
  for (std::size_t i = 0; i < letters.size() && !constraint.alphabet.empty(); ++i) {
    if (letters[i] == constraint.alphabet[0]) continue;
    auto plainer = letters;
    plainer[i] = constraint.alphabet[0];
    if (take({join(plainer, "")})) return true;
  }
  return false;
}

bool offer_smaller_integer(std::int64_t integer, const Constraint& constraint, const Take& take) {
  for (auto next = simplest(constraint.integers); next != integer;
       next = std::midpoint(integer, next)) {
    if (take({next})) return true;
  }
  return false;
}

bool offer_smaller_value(const Value& value, const Constraint& constraint, const Take& take) {
  if (const auto* text = value.as<std::string>())
    return offer_smaller_text(*text, constraint, take);
  if (const auto* truth = value.as<bool>()) return *truth && take({false});
  if (const auto* integer = value.as<std::int64_t>()) {
    return offer_smaller_integer(*integer, constraint, take);
  }
  if (const auto* real = value.as<double>()) {
    const auto take_if_nearer = [&](double next) {
      return std::abs(next) < std::abs(*real) && take({next});
    };
    return take_if_nearer(simplest(constraint.reals)) || take_if_nearer(std::trunc(*real / 2)) ||
           take_if_nearer(std::trunc(*real));
  }
  const auto& list = value.get<List>();
  const auto take_cut = [&](std::size_t start, std::size_t count) {
    return take({without_run(list, start, count)});
  };
  if (offer_runs(list.size(), take_cut)) return true;
  for (std::size_t i = 0; i < list.size(); ++i) {
    const auto take_item = [&](const Value& item) {
      auto changed = list;
      changed[i] = item;
      return take({std::move(changed)});
    };
    if (offer_smaller_value(list[i], constraint, take_item)) return true;
  }
  return false;
}

/// Cuts a run out of every length that is tied to `parameter`.
void cut_tied(Value& value, const Constraint& constraint, std::size_t level, std::size_t parameter,
              std::pair<std::size_t, std::size_t> run) {
  if (level >= constraint.lengths.size()) return;
  const auto& length = constraint.lengths[level];
  const bool tied = length && length->same_as == parameter;
  if (auto* list = std::get_if<List>(&value.data)) {
    if (tied) *list = without_run(std::move(*list), run.first, run.second);
    for (auto& item : *list) cut_tied(item, constraint, level + 1, parameter, run);
  } else if (tied) {
    value.data = join(without_run(characters(value.get<std::string>()), run.first, run.second), "");
  }
}

/// Shortens `parameter` together with all that must stay as long as it.
List cut_together(const Problem& problem, List input, std::size_t parameter, std::size_t start,
                  std::size_t count) {
  if (auto* integer = std::get_if<std::int64_t>(&input[parameter].data)) {
    *integer -= static_cast<std::int64_t>(count);
  } else {
    const Constraint tied_to_itself{.lengths = {Length{.same_as = parameter}}};
    cut_tied(input[parameter], tied_to_itself, 0, parameter, {start, count});
  }
  for (auto i = parameter + 1; i < input.size(); ++i) {
    cut_tied(input[i], problem.constraints[i], 0, parameter, {start, count});
  }
  return input;
}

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

bool offer_smaller(const Problem& problem, const List& input,
                   const std::function<bool(const List&)>& take) {
  for (std::size_t i = 0; i < input.size(); ++i) {
    const auto take_cut = [&](std::size_t start, std::size_t count) {
      return take(cut_together(problem, input, i, start, count));
    };
    if (gives_a_length(problem, i) && offer_runs(length_of(input[i]), take_cut)) return true;
    const auto take_argument = [&](const Value& argument) {
      auto changed = input;
      changed[i] = argument;
      return take(changed);
    };
    if (offer_smaller_value(input[i], problem.constraints[i], take_argument)) return true;
  }
  return false;
}

}  // namespace judge
