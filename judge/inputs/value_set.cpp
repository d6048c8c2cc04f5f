#include "inputs/value_set.hpp"

#include <algorithm>
#include <functional>

#include "judge/random.hpp"
#include "model/order.hpp"

namespace judge {
namespace {

std::uint64_t hash_value(const Value& value) {
  if (const auto* integer = value.as<std::int64_t>()) return Random(*integer).next();
  if (const auto* text = value.as<std::string>()) return std::hash<std::string>()(*text);
  if (const auto* real = value.as<double>()) return std::hash<double>()(*real);
  if (const auto* truth = value.as<bool>()) return *truth ? 1 : 2;
  std::uint64_t hash = 0;
  for (const auto& item : value.get<List>()) hash = Random(hash + hash_value(item)).next();
  return hash;
}

}  // namespace

std::size_t ValueSet::cell_of(const Value& value) const {
  const auto mask = cells_.size() - 1;
  auto cell = hash_value(value) & mask;
  while (cells_[cell] != 0 && !are_equal(values_[cells_[cell] - 1], value))
    cell = (cell + 1) & mask;
  return cell;
}

std::optional<std::size_t> ValueSet::find(const Value& value) const {
  const auto number = cells_.empty() ? 0 : cells_[cell_of(value)];
  return number == 0 ? std::nullopt : std::optional<std::size_t>(number - 1);
}

std::size_t ValueSet::add(const Value& value) {
  if (2 * size() >= cells_.size()) {
    cells_.assign(std::max<std::size_t>(32, 2 * cells_.size()), 0);
    values_.reserve(cells_.size() / 2);
    for (std::size_t i = 0; i < size(); ++i) cells_[cell_of(values_[i])] = i + 1;
  }
  auto& cell = cells_[cell_of(value)];
  if (cell == 0) {
    values_.push_back(value);
    cell = size();
  }
  return cell - 1;
}

}  // namespace judge
