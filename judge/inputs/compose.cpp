#include "inputs/compose.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "inputs/bounds.hpp"
#include "model/order.hpp"

namespace judge {
namespace {

Spot inner_spot(Spot outer, std::size_t level, std::int64_t index) {
  return {level == 0 ? index : outer.item, index, outer.parity + index};
}

/// Hands out each integer of a range once. For one that is taken, it gives the first that is free
/// at the nearer end.
class UnusedIntegers {
 public:
  UnusedIntegers(Integers range, std::int64_t step) : free_(range), step_(step) {}

  [[nodiscard]] bool has(std::int64_t integer) const { return !used_.contains(integer); }

  std::int64_t take(std::int64_t wanted) {
    while (free_.least < free_.most && !has(free_.least)) free_.least += step_;
    while (free_.least < free_.most && !has(free_.most)) free_.most -= step_;
    if (!has(wanted))
      wanted =
          wanted / 2 - free_.least / 2 <= free_.most / 2 - wanted / 2 ? free_.least : free_.most;
    used_.insert(wanted);
    return wanted;
  }

 private:
  Integers free_;
  std::int64_t step_;
  std::unordered_set<std::int64_t> used_;
};

class Composer {
 public:
  Composer(const Problem& problem, Picker& picker)
      : problem_(problem), picker_(&picker), bounds_(problem.signature, problem.constraints) {}

  List input() {
    settle_singles();
    for (std::size_t i = 0; i < problem_.constraints.size(); ++i) {
      turn_to(i);
      auto argument = value(type(), 0, {});
      if (constraint().order != Order::any) sort_items(argument, constraint().order);
      input_.push_back(std::move(argument));
    }
    return std::move(input_);
  }

 private:
  [[nodiscard]] const Constraint& constraint() const { return problem_.constraints[parameter_]; }
  [[nodiscard]] Type type() const { return problem_.signature.parameters[parameter_].type; }
  void turn_to(std::size_t parameter) { picker_->turn_to(parameter_ = parameter); }

  void settle_length(const Quantity& quantity) {
    turn_to(quantity.parameter);
    auto range = bounds_.of(quantity);
    if (quantity.level == 0U && constraint().distinct)
      range.most = std::clamp(room_for_items(), range.least, range.most);
    bounds_.settle(quantity, picker_->length(range, quantity.level.value_or(0)));
  }

  void settle_singles() {
    const auto& parameters = problem_.signature.parameters;
    // A multiple is easy to find once its divisor is known.
    for (const auto& relation : relations_of(problem_.signature, problem_.constraints)) {
      if (relation.op == Operator::multiple_of && relation.right) settle_length(*relation.right);
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      for (std::size_t level = 0; level < problem_.constraints[i].lengths.size(); ++level) {
        if (is_single({i, level}, problem_.signature, problem_.constraints))
          settle_length({i, level});
      }
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      turn_to(i);
      if (type().is_integer() && type().depth == 0)
        bounds_.settle({i}, pick_integer({i}, {}, bounds_));
    }
  }

  /// About how many different items the outermost list can be given; rather too few than too many.
  [[nodiscard]] std::int64_t room_for_items() const {
    const auto kinds = [&](const Quantity& quantity) {
      if (!constraint().choices.empty()) return static_cast<double>(constraint().choices.size());
      if (type().scalar == Scalar::string) return static_cast<double>(constraint().alphabet.size());
      if (!type().is_integer()) return type().scalar == Scalar::boolean ? 2.0 : 1000.0;
      const auto count = ((width_of(bounds_.of(quantity)) - 1) / bounds_.step_of(quantity)) + 1;
      return static_cast<double>(count) *
             (quantity.column && bounds_.is_entangled(quantity) ? 0.6 : 1);
    };
    auto room = kinds({parameter_});
    if (type().depth > 1 || (type().levels() > 1 && constraint().choices.empty())) {
      room = 1;
      const auto row = std::min<std::int64_t>(bounds_.of({parameter_, 1}).most, 32);
      for (std::int64_t column = 0; column < row; ++column)
        room = std::min(room * kinds({parameter_, std::nullopt, column}), 1e9);
    }
    return static_cast<std::int64_t>(std::min(room, 1e9));
  }

  std::int64_t pick_integer(const Quantity& quantity, Spot spot, const Bounds& bounds) {
    const auto range = bounds.of(quantity);
    const auto& choices = constraint().choices;
    if (choices.empty()) return picker_->integer(range, spot);
    const auto first = picker_->option(std::ssize(choices), spot);
    for (std::size_t i = 0; i < choices.size(); ++i) {
      const auto choice = choices[(first + i) % choices.size()].get<std::int64_t>();
      if (range.holds(choice)) return choice;
    }
    return range.least;
  }

  /// `picked`, or its nearest neighbour that keeps to the relations.
  [[nodiscard]] std::int64_t fitted(const Quantity& quantity, std::int64_t picked) const {
    return bounds_.is_entangled(quantity) ? Bounds(bounds_).settle(quantity, picked) : picked;
  }

  std::int64_t length(std::size_t level) {
    return fitted({parameter_, level}, picker_->length(bounds_.of({parameter_, level}), level));
  }

  std::string text(std::size_t level, Spot spot) {
    const auto& alphabet = constraint().alphabet;
    const auto count = length(level);
    std::string drawn;
    for (std::int64_t i = 0; i < count; ++i) {
      auto letter = picker_->option(std::ssize(alphabet), inner_spot(spot, level, i));
      if (i == 0 && !constraint().lets_zero_lead(count) && alphabet[letter] == "0")
        letter = (letter + 1) % std::ssize(alphabet);
      drawn += alphabet[letter];
    }
    return drawn;
  }

  /// An innermost list, whose columns may depend on each other.
  List integers(std::int64_t count, std::size_t level, Spot spot) {
    auto row = bounds_;
    const bool distinct = level == 0 && constraint().distinct;
    UnusedIntegers unused(row.of({parameter_}), row.step_of({parameter_}));
    List items;
    items.reserve(count);
    for (std::int64_t i = 0; i < count; ++i) {
      const Quantity column{parameter_, std::nullopt, i};
      const auto pick = [&] {
        const auto picked = pick_integer(column, inner_spot(spot, level, i), row);
        if (!row.has_column(column)) return fitted({parameter_}, picked);
        return row.is_entangled(column) ? row.settle(column, picked) : picked;
      };
      auto integer = pick();
      for (int tries = 0; distinct && tries < 3 && !unused.has(integer); ++tries) integer = pick();
      for (const auto& choice : constraint().choices) {
        if (distinct && !unused.has(integer)) integer = choice.get<std::int64_t>();
      }
      items.push_back({distinct ? unused.take(integer) : integer});
    }
    return items;
  }

  List list(Type type, std::size_t level, Spot spot) {
    const auto count = length(level);
    if (type.depth == 1 && type.is_integer()) return integers(count, level, spot);
    List items;
    std::unordered_set<std::string> seen;
    Picker even(picker_->random());
    auto* const own = picker_;
    for (std::int64_t i = 0; i < count; ++i) {
      auto item = value(type.element(), level + 1, inner_spot(spot, level, i));
      int tries = 0;
      for (; level == 0 && constraint().distinct && tries < 100; ++tries) {
        if (seen.insert(to_text(item)).second) break;
        if (tries > 1) picker_ = &even;
        item = value(type.element(), level + 1, inner_spot(spot, level, i));
      }
      picker_ = own;
      // No new item is left. A shorter list may still be valid, and a repeat never is.
      if (tries == 100) break;
      items.push_back(std::move(item));
    }
    return items;
  }

  Value value(Type type, std::size_t level, Spot spot) {
    if (type.depth > 0) return {list(type, level, spot)};
    if (type.is_integer()) return {pick_integer({parameter_}, spot, bounds_)};
    if (type.scalar == Scalar::real)
      return {picker_->real(constraint().reals.value_or(Range<double>{}), spot)};
    if (type.scalar == Scalar::boolean) return {picker_->option(2, spot) == 1};
    const auto& choices = constraint().choices;
    if (choices.empty()) return {text(level, spot)};
    return choices[picker_->option(std::ssize(choices), spot)];
  }

  const Problem& problem_;
  Picker* picker_;
  Bounds bounds_;
  std::size_t parameter_ = 0;
  List input_;
};

}  // namespace

std::int64_t Picker::length(Integers range, std::size_t /*level*/) {
  return random_.between(range.least, range.most);
}

std::int64_t Picker::integer(Integers range, Spot /*spot*/) {
  return random_.between(range.least, range.most);
}

double Picker::real(Range<double> range, Spot /*spot*/) {
  return std::lerp(range.least, range.most, static_cast<double>(random_.below(1025)) / 1024);
}

std::int64_t Picker::option(std::int64_t count, Spot /*spot*/) {
  return random_.between(0, count - 1);
}

List compose(const Problem& problem, Picker& picker) { return Composer(problem, picker).input(); }

void sort_items(Value& value, Order order) {
  if (auto* list = std::get_if<List>(&value.data)) {
    std::ranges::sort(*list, precedes);
    if (order == Order::descending) std::ranges::reverse(*list);
  } else if (auto* text = std::get_if<std::string>(&value.data)) {
    auto letters = characters(*text);
    std::ranges::sort(letters);
    if (order == Order::descending) std::ranges::reverse(letters);
    *text = join(letters, "");
  }
}

}  // namespace judge
