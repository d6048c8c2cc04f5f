#include "inputs/shrink.hpp"

#include <cmath>
#include <numeric>

#include "inputs/draw.hpp"
#include "inputs/validity.hpp"

namespace judge {
namespace {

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
