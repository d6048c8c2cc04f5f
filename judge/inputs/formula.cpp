#include "inputs/formula.hpp"

#include <algorithm>
#include <cmath>

#include "inputs/validity.hpp"
#include "inputs/value_set.hpp"

namespace judge {
namespace {

/// Results stop growing here, far beyond any value of an input.
constexpr Exact beyond = Exact{1} << 120;

Exact product_of(Exact left, Exact right) {
  if (std::abs(static_cast<double>(left) * static_cast<double>(right)) < 0x1p120)
    return left * right;
  return (left < 0) == (right < 0) ? beyond : -beyond;
}

Exact floor_of(Exact left, Exact right) {
  return (left / right) - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
}

Exact power_of(Exact base, Exact exponent) {
  Exact result = 1;
  for (; exponent > 0; exponent /= 2, base = product_of(base, base)) {
    if (exponent % 2 == 1) result = product_of(result, base);
  }
  return result;
}

Exact factorial_of(Exact number) {
  Exact result = 1;
  for (Exact factor = 2; factor <= number && result < beyond; ++factor)
    result = product_of(result, factor);
  return result;
}

/// Empty where it is not defined.
std::optional<Exact> calculated(FormulaTerm::Op op, Exact left, Exact right) {
  using enum FormulaTerm::Op;
  if (((op == divide || op == remainder) && right == 0) || (op == power && right < 0)) return {};
  switch (op) {
    case add:
      return std::clamp(left + right, -beyond, beyond);
    case subtract:
      return std::clamp(left - right, -beyond, beyond);
    case multiply:
      return product_of(left, right);
    case divide:
      return floor_of(left, right);
    case remainder:
      return left - (floor_of(left, right) * right);
    case power:
      return power_of(left, right);
    case least:
      return std::min(left, right);
    default:
      return std::max(left, right);
  }
}

std::int64_t as_int64(Exact number) {
  return static_cast<std::int64_t>(std::clamp<Exact>(number, INT64_MIN, INT64_MAX));
}

template <class Take>
void each_leaf(const Value& value, Take& take) {
  if (const auto* list = value.as<List>()) {
    for (const auto& item : *list) each_leaf(item, take);
  } else if (value.as<Foreign>() == nullptr) {
    take(value);
  }
}

/// In a draw, what is yet to be made stands as null.
bool is_finished(const Value& value) {
  const auto* list = value.as<List>();
  return list != nullptr ? list->empty() || is_finished(list->back())
                         : value.as<Foreign>() == nullptr;
}

std::vector<std::uint32_t> letter_starts(const std::string& text) {
  std::vector<std::uint32_t> starts;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i == text.size() || (text[i] & 0xC0) != 0x80) starts.push_back(i);
  }
  return starts;
}

class Evaluation {
 public:
  explicit Evaluation(Scope& scope) : scope_(scope) {}

  bool is_missing = false;  ///< It named an item past the end.
  bool is_undefined = false;

  /// Null if it is missing. The result may lie in `held`.
  const Value* value(const FormulaTerm& term, Value& held) {
    const auto* found = look_up(term, held);
    if (found != nullptr && found->as<Foreign>() == nullptr) return found;
    is_missing = true;
    return nullptr;
  }

  /// A condition gives 0 or 1.
  Exact number(const FormulaTerm& term) {
    scope_.spend(1);
    if (term.op == Op::number) return term.number;
    if (term.op == Op::position) return scope_.positions.at(term.number);
    if (term.op == Op::length) return length(term);
    if (term.op >= Op::less) return truth(term) ? 1 : 0;
    if (term.op >= Op::add) return arithmetic(term);
    if (term.op >= Op::total) return summary(term);
    Value held;
    const auto* found = value(term.op == Op::numeric ? term.operands[0] : term, held);
    if (found == nullptr) return 0;
    if (const auto* flag = found->as<bool>()) return *flag ? 1 : 0;
    if (term.op != Op::numeric) return found->get<std::int64_t>();
    const auto read = term.operands[0].node->number_of(found->get<std::string>());
    is_missing |= !read;
    return read.value_or(0);
  }

  /// A condition that names a missing item has nothing to check.
  bool holds(const FormulaTerm& term) { return (number(term) != 0 && !is_undefined) || is_missing; }

 private:
  using Op = FormulaTerm::Op;

  /// Whether it is a whole parameter that will not change, so that results can be remembered.
  [[nodiscard]] bool is_steady(const FormulaTerm& term) const {
    if (term.op != Op::parameter) return false;
    const std::size_t i = term.number;
    return i >= scope_.input.size() ||
           (scope_.unfinished != i && scope_.input[i].as<Foreign>() == nullptr);
  }

  const Value* look_up(const FormulaTerm& term, Value& held) {
    switch (term.op) {
      case Op::text:
        return &term.text;
      case Op::parameter:
        return term.number < std::ssize(scope_.input) ? &scope_.input[term.number] : scope_.answer;
      case Op::sibling: {
        const auto* row = scope_.rows.at(term.depth);
        return row != nullptr && term.number < std::ssize(*row) ? &(*row)[term.number] : nullptr;
      }
      case Op::item:
        return item(term, held);
      case Op::field: {
        const auto* row = value(term.operands[0], held);
        if (row == nullptr) return nullptr;
        return term.operands[0].node->field_of(*row, term.number, scope_, held);
      }
      default:
        held.data = as_int64(number(term));
        return &held;
    }
  }

  const Value* item(const FormulaTerm& term, Value& held) {
    const auto* all = value(term.operands[0], held);
    const auto index = number(term.operands[1]);
    if (all == nullptr) return nullptr;
    const auto among = [&](std::int64_t count) -> std::optional<std::size_t> {
      const auto at = index < 0 && term.operands[1].op == Op::number ? index + count : index;
      return at >= 0 && at < count ? std::optional(static_cast<std::size_t>(at)) : std::nullopt;
    };
    if (const auto* list = all->as<List>()) {
      const auto at = among(std::ssize(*list));
      return at ? &(*list)[*at] : nullptr;
    }
    const auto& text = all->get<std::string>();
    const auto find_starts = [&] {
      scope_.spend(std::ssize(text) / 8);
      return letter_starts(text);
    };
    std::vector<std::uint32_t> own;
    const auto& starts =
        is_steady(term.operands[0]) ? scope_.remembered(&term, find_starts) : (own = find_starts());
    const auto at = among(std::ssize(starts) - 1);
    if (!at) return nullptr;
    held.data = text.substr(starts[*at], starts[*at + 1] - starts[*at]);
    return &held;
  }

  Exact length(const FormulaTerm& term) {
    const auto& measured = term.operands[0];
    if (measured.op == Op::parameter && measured.number < std::ssize(scope_.planned_lengths)) {
      if (const auto planned = scope_.planned_lengths[measured.number]) return *planned;
    }
    Value held;
    const auto* found = value(measured, held);
    if (found == nullptr) return 0;
    const auto* text = found->as<std::string>();
    if (text == nullptr) return length_of(*found);
    if (is_steady(measured)) return scope_.remembered(&term, [&] { return length_of(*found); });
    scope_.spend(std::ssize(*text) / 8);
    return length_of(*found);
  }

  Exact arithmetic(const FormulaTerm& term) {
    const auto left = number(term.operands[0]);
    if (term.op == Op::absolute) return left < 0 ? -left : left;
    if (term.op == Op::factorial) return factorial_of(left);
    const auto result = calculated(term.op, left, number(term.operands[1]));
    is_undefined |= !result;
    return result.value_or(0);
  }

  Exact count(const FormulaTerm& term, const Value& all) {
    Value held;
    const auto* wanted = value(term.operands[1], held);
    if (wanted == nullptr) return 0;
    Exact found = 0;
    if (const auto* text = all.as<std::string>()) {
      const auto& part = wanted->get<std::string>();
      scope_.spend(std::ssize(*text) / 8);
      for (auto at = text->find(part); at != std::string::npos;
           at = text->find(part, at + std::max<std::size_t>(part.size(), 1)))
        ++found;
      return found;
    }
    const auto take = [&](const Value& leaf) {
      scope_.spend(1);
      found += are_equal(leaf, *wanted) ? 1 : 0;
    };
    each_leaf(all, take);
    return found;
  }

  Exact summary(const FormulaTerm& term) {
    Value held;
    const auto* all = value(term.operands[0], held);
    if (all == nullptr) return 0;
    if (term.op == Op::count) return count(term, *all);
    const auto fold = [&] {
      auto result = term.op == Op::total ? std::optional<Exact>(0) : std::nullopt;
      const auto extreme = term.op == Op::least_item ? Op::least : Op::most;
      const auto take = [&](const Value& leaf) {
        scope_.spend(1);
        const Exact next = leaf.get<std::int64_t>();
        result =
            result ? calculated(term.op == Op::total ? Op::add : extreme, *result, next) : next;
      };
      each_leaf(*all, take);
      return result;
    };
    const auto result = is_steady(term.operands[0]) ? scope_.remembered(&term, fold) : fold();
    is_missing |= !result;
    return result.value_or(0);
  }

  bool has_part(const FormulaTerm& term) {
    std::array<Value, 2> held;
    const auto* all = value(term.operands[0], held[0]);
    if (all == nullptr) return false;
    if (!is_steady(term.operands[0]) || all->as<List>() == nullptr) return count(term, *all) > 0;
    const auto& members = scope_.remembered(&term, [&] {
      ValueSet set;
      const auto take = [&](const Value& leaf) { set.add(leaf); };
      each_leaf(*all, take);
      return set;
    });
    const auto* wanted = value(term.operands[1], held[1]);
    return wanted != nullptr && members.find(*wanted);
  }

  bool compare(const FormulaTerm& term) {
    if (term.operands[0].type.levels() == 0 && term.operands[0].type.is_integer()) {
      const auto left = number(term.operands[0]);
      const auto right = number(term.operands[1]);
      return left == right ? term.op != Op::less : left < right && term.op != Op::equal;
    }
    std::array<Value, 2> held;
    const auto* left = value(term.operands[0], held[0]);
    const auto* right = value(term.operands[1], held[1]);
    is_missing |=
        left == nullptr || right == nullptr || !is_finished(*left) || !is_finished(*right);
    if (is_missing) return false;
    if (term.op == Op::equal) return are_equal(*left, *right);
    return term.op == Op::less ? precedes(*left, *right) : !precedes(*right, *left);
  }

  bool truth(const FormulaTerm& term) {
    const auto is_true = [&](const FormulaTerm& operand) { return number(operand) != 0; };
    if (term.op == Op::both) return std::ranges::all_of(term.operands, is_true);
    if (term.op == Op::either) return std::ranges::any_of(term.operands, is_true);
    if (term.op == Op::opposite) return !is_true(term.operands[0]);
    return term.op == Op::contains ? has_part(term) : compare(term);
  }

  Scope& scope_;
};

/// Adds each value that the condition names.
void name_values(const FormulaTerm& term, Scope& scope, std::vector<NamedValue>& said) {
  if (term.op >= FormulaTerm::Op::add || term.op == FormulaTerm::Op::numeric) {
    for (const auto& operand : term.operands) name_values(operand, scope, said);
    return;
  }
  if (term.op < FormulaTerm::Op::parameter || term.op == FormulaTerm::Op::position) return;
  Value held;
  Evaluation evaluation(scope);
  const auto* value = evaluation.value(term, held);
  if (evaluation.is_missing) return;
  NamedValue named{printable(term.source), preview(*value)};
  if (std::ranges::count(said, named) == 0) said.push_back(std::move(named));
}

Integers reach_of(const FormulaTerm& term, Integers positions) {
  using enum FormulaTerm::Op;
  const auto anything = integers_of(Scalar::int64);
  if (term.op == number) return {term.number, term.number};
  if (term.op == position) return positions;
  if (term.op == length) {
    const auto* node = term.operands[0].node;
    return node != nullptr && node->length() != nullptr ? node->length()->reach
                                                        : Integers{0, greatest_length};
  }
  if (term.op < add)
    return term.node != nullptr && term.node->range() != nullptr ? term.node->range()->reach
                                                                 : anything;
  if (term.op == remainder || term.operands.size() < 2) return anything;
  const auto left = reach_of(term.operands[0], positions);
  const auto right = reach_of(term.operands[1], positions);
  if ((term.op == divide && right.least <= 0) || (term.op == power && left.least <= 0) ||
      left == anything || right == anything)
    return anything;
  // What is left moves one way with each operand, so its extremes lie at the corners.
  Integers found{INT64_MAX, INT64_MIN};
  for (const auto one : {left.least, left.most}) {
    for (const auto other : {right.least, right.most}) {
      const auto corner = as_int64(calculated(term.op, one, other).value_or(0));
      found = {std::min(found.least, corner), std::max(found.most, corner)};
    }
  }
  return found.least == INT64_MIN || found.most == INT64_MAX ? anything : found;
}

}  // namespace

std::optional<std::int64_t> Formula::number(Scope& scope) const {
  Evaluation evaluation(scope);
  const auto result = evaluation.number(term_);
  if (evaluation.is_missing || evaluation.is_undefined) return std::nullopt;
  return as_int64(result);
}

Integers Formula::reach(Integers positions) const { return reach_of(term_, positions); }

bool Formula::sweep(std::size_t first, Scope& scope, const std::function<bool()>& visit) const {
  if (first == sweeps_.size()) return visit();
  const auto& [letter, over, offset] = sweeps_[first];
  Value held;
  const auto* all = Evaluation(scope).value(over, held);
  const auto end = all != nullptr ? length_of(*all) - std::min<std::int64_t>(offset, 0) : 0;
  auto& position = scope.positions.at(letter);
  const Setting restored(position, 0);
  for (; position < end; ++position) {
    scope.spend(1);
    if (!sweep(first + 1, scope, visit)) return false;
  }
  return true;
}

Cause Formula::breach(Scope& scope) const {
  Cause cause;
  sweep(0, scope, [&] {
    if (Evaluation(scope).holds(term_)) return true;
    cause = scope.cause([&] {
      std::vector<NamedValue> said;
      said.reserve(sweeps_.size());
      for (const auto& each : sweeps_)
        said.push_back(
            {std::string(1, "ijk"[each.letter]), std::to_string(scope.positions.at(each.letter))});
      name_values(term_, scope, said);
      return broken_by(scope.name(), printable(term_.source), said);
    });
    return false;
  });
  return cause;
}

bool Formula::holds_at(std::int64_t position, Scope& scope) const {
  const Setting at(scope.positions.at(sweeps_.front().letter), position);
  return position < 0 || sweep(1, scope, [&] { return Evaluation(scope).holds(term_); });
}

void Formula::each_value(Scope& scope, const std::function<void(const Value&)>& take) const {
  sweep(0, scope, [&] {
    Value held;
    Evaluation evaluation(scope);
    const auto* found = evaluation.value(term_, held);
    if (!evaluation.is_missing) each_leaf(*found, take);
    return true;
  });
}

}  // namespace judge
