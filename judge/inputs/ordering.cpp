#include "inputs/ordering.hpp"

#include <algorithm>
#include <numeric>

#include "inputs/reading.hpp"
#include "inputs/value_set.hpp"
#include "model/order.hpp"

namespace judge {
namespace {

/// A time or a number in a string goes by its number.
Value rank_of(const Value& value, const Node* node) {
  if (node == nullptr || !node->is_numeric()) return value;
  return {node->number_of(value.get<std::string>()).value_or(0)};
}

}  // namespace

Ordering::Ordering(NodeReading& reading, const Node* item) : item_(item) {
  if (const auto* distinct = reading.find_here("distinct")) {
    is_distinct_ = distinct->as<bool>() == nullptr || distinct->get<bool>();
    if (distinct->as<bool>() == nullptr) distinct_by_ = read_parts(reading, "distinct");
    assumes_distinct_ = reading.is_assumed("distinct");
    if (is_distinct_)
      reading.describe("distinct", distinct_by_.empty()
                                       ? say("{name} has no item twice", reading.name())
                                       : say("{name} has no {parts} twice", reading.name(),
                                             names_of(distinct_by_)));
  }
  if (reading.find_here("sorted") != nullptr) {
    direction_ = reading.word("sorted", {"ascending", "descending"});
    assumes_sorted_ = reading.is_assumed("sorted");
    if (reading.find_here("by") != nullptr) sorted_by_ = read_parts(reading, "by");
    reading.describe("sorted", order_in_words(reading.name()));
  }
  if (!reading.is_outermost()) return;
  reading.outline().is_distinct = is_distinct_;
  reading.outline().is_sorted = is_sorted();
}

Message Ordering::order_in_words(const Message& name) const {
  const bool ascends = direction_ == 1;
  if (sorted_by_.empty())
    return ascends ? say("{name} ascends", name) : say("{name} descends", name);
  return ascends ? say("{name} ascends by {parts}", name, names_of(sorted_by_))
                 : say("{name} descends by {parts}", name, names_of(sorted_by_));
}

Message Ordering::names_of(const std::vector<std::size_t>& parts) const {
  const auto fields = item_ != nullptr ? item_->fields() : std::span<const Field>();
  Messages names;
  for (const auto part : parts)
    names.push_back(fields.empty() ? say("column {index}", part) : Message(fields[part].name));
  return each_of(names);
}

std::vector<std::size_t> Ordering::read_parts(NodeReading& reading, const char* key) const {
  const auto fields = item_ != nullptr ? item_->fields() : std::span<const Field>();
  std::vector<std::size_t> parts;
  for (const auto& stated : reading.one_or_more(key)) {
    const auto field = std::ranges::find(fields, as_written(stated), &Field::name);
    const auto* column = stated.as<std::int64_t>();
    const std::int64_t columns = fields.empty() ? NodeReading::most_parts : fields.size();
    if (field == fields.end() &&
        (column == nullptr || reading.type().depth < 2 || !Integers{0, columns - 1}.holds(*column)))
      reading.refuse_value(key,
                           key == std::string_view("by")
                               ? say("a field's name or a column's number, or a list of those")
                               : say("true, false, a field's name, a column's number or a list"));
    parts.push_back(field != fields.end() ? field - fields.begin() : *column);
  }
  return parts;
}

Value Ordering::parts_of(const Value& item, const std::vector<std::size_t>& parts,
                         Scope& scope) const {
  Value held;
  const auto fields = item_ != nullptr ? item_->fields() : std::span<const Field>();
  List key;
  for (const auto part : parts) {
    const Value* value = nullptr;
    if (item_ != nullptr && !fields.empty()) {
      value = item_->field_of(item, part, scope, held);
    } else if (part < item.get<List>().size()) {
      value = &item.get<List>()[part];
    }
    // In a list, a part that an item lacks can be compared with one that it has.
    List wrapped;
    if (value != nullptr)
      wrapped.push_back(rank_of(*value, fields.empty() ? nullptr : fields[part].node.get()));
    key.push_back({std::move(wrapped)});
  }
  return {std::move(key)};
}

List Ordering::ranks_of(const List& items, Scope& scope) const {
  List ranks;
  ranks.reserve(items.size());
  for (const auto& item : items) {
    ranks.push_back(sorted_by_.empty() ? rank_of(item, item_) : parts_of(item, sorted_by_, scope));
  }
  return ranks;
}

Cause Ordering::check_order(const List& items, Scope& scope) const {
  const bool ascends = direction_ == 1;
  const auto ranks = ranks_of(items, scope);
  for (std::size_t i = 1; i < items.size(); ++i) {
    if (!precedes(ranks[ascends ? i : i - 1], ranks[ascends ? i - 1 : i])) continue;
    return scope.cause([&] {
      const auto first = preview(items[i - 1]);
      const auto second = preview(items[i]);
      return ascends ? say("{name} has {first} before {second}, but must be in ascending order",
                           scope.name(), first, second)
                     : say("{name} has {first} before {second}, but must be in descending order",
                           scope.name(), first, second);
    });
  }
  return std::nullopt;
}

Cause Ordering::check(const List& items, Scope& scope) const {
  if (is_sorted() && (scope.heeds_assumptions || !assumes_sorted_)) {
    if (auto cause = check_order(items, scope)) return cause;
  }
  if (!is_distinct_ || (assumes_distinct_ && !scope.heeds_assumptions)) return std::nullopt;
  ValueSet seen;
  for (std::size_t i = 0; i < items.size(); ++i) {
    Value held;
    const auto first = seen.add(*key_of(items[i], scope, held));
    if (first == i) continue;
    return scope.cause([&] {
      if (distinct_by_.empty())
        return say("{name} has {item} twice, but its items must be distinct", scope.name(),
                   preview(items[i]));
      return say("{name} has {first} and {second}, but their keys must be distinct", scope.name(),
                 preview(items[first]), preview(items[i]));
    });
  }
  return std::nullopt;
}

void Ordering::sort(List& items, Scope& scope) const {
  if (is_sorted()) put_in_order(items, sorted_positions(ranks_of(items, scope), direction_ == 2));
}

std::vector<std::size_t> sorted_positions(const List& values, bool descends) {
  std::vector<std::size_t> positions(values.size());
  if (!values.empty() && values.front().as<std::int64_t>() != nullptr) {
    // Integers are compared where they lie, which is several times quicker for a million.
    std::vector<std::pair<std::int64_t, std::size_t>> keyed(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      const auto integer = values[i].get<std::int64_t>();
      keyed[i] = {descends ? ~integer : integer, i};
    }
    std::ranges::sort(keyed);
    for (std::size_t i = 0; i < values.size(); ++i) positions[i] = keyed[i].second;
    return positions;
  }
  std::iota(positions.begin(), positions.end(), 0);
  std::ranges::sort(positions, [&](std::size_t left, std::size_t right) {
    const auto& first = values[descends ? right : left];
    const auto& second = values[descends ? left : right];
    return left < right ? !precedes(second, first) : precedes(first, second);
  });
  return positions;
}

void put_in_order(List& items, const std::vector<std::size_t>& positions) {
  List moved;
  moved.reserve(items.size());
  for (const auto from : positions) moved.push_back(std::move(items[from]));
  items = std::move(moved);
}

}  // namespace judge
