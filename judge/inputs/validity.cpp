#include "inputs/validity.hpp"

#include <algorithm>
#include <bitset>
#include <unordered_set>

#include "text/format.hpp"
#include "text/text.hpp"

namespace judge {
namespace {

using Cause = std::optional<std::string>;
using Measures = std::vector<std::optional<std::int64_t>>;

template <class Number>
std::string spell_range(Range<Number> range) {
  if (range.least == range.most) return fmt::format("{}", range.least);
  return fmt::format("from {} to {}", range.least, range.most);
}

template <class Number>
Cause outside(const Value& value, const std::optional<Range<Number>>& range) {
  const auto* number = value.as<Number>();
  if (number == nullptr || !range || range->holds(*number)) return std::nullopt;
  return fmt::format(" is {}, but must be {}", *number, spell_range(*range));
}

Cause repeated_item(const List& list) {
  std::unordered_set<std::string> seen;
  for (const auto& item : list) {
    if (!seen.insert(to_text(item)).second) {
      return fmt::format(" has {} twice, but its items must be distinct", preview(item));
    }
  }
  return std::nullopt;
}

Cause misplaced_item(const List& list, const Constraint& constraint) {
  const bool ascending = constraint.order == Order::ascending;
  for (std::size_t i = 1; i < list.size(); ++i) {
    if (constraint.rectangular && length_of(list[i]) != length_of(list[0])) {
      return fmt::format("[{}] has length {}, but must have {}, like the first row", i,
                         length_of(list[i]), length_of(list[0]));
    }
    if (constraint.order != Order::any &&
        precedes(list[ascending ? i : i - 1], list[ascending ? i - 1 : i])) {
      return fmt::format(" has {} before {}, but must be in {} order", preview(list[i - 1]),
                         preview(list[i]), ascending ? "ascending" : "descending");
    }
  }
  return constraint.distinct ? repeated_item(list) : std::nullopt;
}

/// Holds one argument to all of its constraint but the relations.
class ArgumentCheck {
 public:
  ArgumentCheck(const Constraint& constraint, const List& input)
      : constraint_(constraint), input_(input) {
    for (const auto& letter : constraint.alphabet) {
      if (letter.size() == 1) one_byte_letters_.set(static_cast<unsigned char>(letter[0]));
    }
  }

  /// The violation's text after the value's name.
  [[nodiscard]] Cause breach(const Value& value, std::size_t level) const {
    if (auto cause = outside(value, constraint_.integers)) return cause;
    if (auto cause = outside(value, constraint_.reals)) return cause;
    if (auto cause = wrong_length(value, level)) return cause;
    const auto* list = value.as<List>();
    if (list == nullptr) return wrong_scalar(value);
    for (std::size_t i = 0; i < list->size(); ++i) {
      auto cause = breach((*list)[i], level + 1);
      if (!cause && i < constraint_.columns.size())
        cause = outside((*list)[i], constraint_.columns[i]);
      if (cause) return fmt::format("[{}]{}", i, *cause);
    }
    return level == 0 ? misplaced_item(*list, constraint_) : std::nullopt;
  }

 private:
  [[nodiscard]] Cause wrong_length(const Value& value, std::size_t level) const {
    if (level >= constraint_.lengths.size()) return std::nullopt;
    const auto& length = constraint_.lengths[level];
    if (!length) return std::nullopt;
    const auto range = allowed(*length, input_);
    if (range.holds(length_of(value))) return std::nullopt;
    return fmt::format(" has length {}, but it must be {}", length_of(value), spell_range(range));
  }

  [[nodiscard]] Cause wrong_scalar(const Value& value) const {
    const auto& choices = constraint_.choices;
    const auto is_it = [&](const Value& other) { return are_equal(value, other); };
    if (!choices.empty() && std::ranges::none_of(choices, is_it))
      return fmt::format(" is {}, but must be one of {}", preview(value), preview({choices}, 80));
    const auto* text = value.as<std::string>();
    if (text == nullptr) return std::nullopt;
    if (text->starts_with('0') && !constraint_.lets_zero_lead(std::ssize(*text)))
      return fmt::format(" is {}, but must not begin with 0", preview(value));
    const auto is_letter = [&](unsigned char byte) { return one_byte_letters_[byte]; };
    if (constraint_.alphabet.empty() || std::ranges::all_of(*text, is_letter)) return std::nullopt;
    for (const auto& character : characters(*text)) {
      if (std::ranges::count(constraint_.alphabet, character) == 0)
        return fmt::format(" has {}, which is not in its alphabet", quote(character));
    }
    return std::nullopt;
  }

  const Constraint& constraint_;
  const List& input_;
  std::bitset<256> one_byte_letters_;
};

Constraint without_assumptions(Constraint constraint) {
  for (const auto& key : constraint.assumed) {
    if (key == "range") constraint.integers.reset();
    if (key == "range") constraint.reals.reset();
    if (key == "lengths") constraint.lengths.clear();
    if (key == "alphabet") constraint.alphabet.clear();
    if (key == "distinct") constraint.distinct = false;
    if (key == "columns") constraint.columns.clear();
    if (key == "choices") constraint.choices.clear();
    if (key == "sorted") constraint.order = Order::any;
    if (key == "rectangular") constraint.rectangular = false;
    if (key == "leading_zero") constraint.leading_zero = LeadingZero::any;
    if (key == "relations") constraint.relations.clear();
  }
  return constraint;
}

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

bool compares(__int128 left, Operator op, __int128 right) {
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
        !compares(__int128{*left} - relation.remainder, relation.op,
                  __int128{*right} + relation.offset))
      return std::pair(*left, *right);
  }
  return std::nullopt;
}

Cause broken(const Relation& relation, const Signature& signature, const List& input) {
  const auto values = exception_to(relation, input);
  if (!values) return std::nullopt;
  auto found = fmt::format("{} is {}", spell(relation.left, signature), values->first);
  if (relation.right)
    found += fmt::format(" and {} is {}", spell(*relation.right, signature), values->second);
  return fmt::format("{} breaks {}: {}", signature.parameters[relation.left.parameter].name,
                     spell(relation, signature), found);
}

}  // namespace

std::int64_t length_of(const Value& value) {
  if (const auto* list = value.as<List>()) return std::ssize(*list);
  if (const auto* text = value.as<std::string>())
    return std::ranges::count_if(*text, [](char byte) { return (byte & 0xC0) != 0x80; });
  return value.get<std::int64_t>();
}

Integers allowed(const Length& length, const List& input) {
  if (!length.same_as) return length.range;
  const auto exact = length_of(input.at(*length.same_as));
  return {exact, exact};
}

Measures values_of(const Quantity& quantity, const List& input) {
  Measures found;
  collect_measures(input.at(quantity.parameter), quantity, 0, found);
  return found;
}

bool holds(const Relation& relation, const List& input) { return !exception_to(relation, input); }

Cause violation(const Signature& signature, const std::vector<Constraint>& constraints,
                const List& input, Assumptions assumptions) {
  if (assumptions == Assumptions::ignored &&
      std::ranges::any_of(constraints, [](const auto& each) { return !each.assumed.empty(); })) {
    auto stated = constraints;
    std::ranges::transform(stated, stated.begin(), without_assumptions);
    return violation(signature, stated, input, Assumptions::enforced);
  }
  for (std::size_t i = 0; i < constraints.size(); ++i) {
    if (const auto cause = ArgumentCheck(constraints[i], input).breach(input.at(i), 0))
      return signature.parameters.at(i).name + *cause;
  }
  for (const auto& constraint : constraints) {
    for (const auto& relation : constraint.relations) {
      if (auto cause = broken(relation, signature, input)) return cause;
    }
  }
  return std::nullopt;
}

}  // namespace judge
