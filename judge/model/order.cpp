#include "model/order.hpp"

#include <algorithm>

namespace judge {

bool precedes(const Value& left, const Value& right) {
  if (const auto* integer = left.as<std::int64_t>()) return *integer < right.get<std::int64_t>();
  if (const auto* text = left.as<std::string>()) return *text < right.get<std::string>();
  if (const auto* real = left.as<double>()) return *real < right.get<double>();
  if (const auto* truth = left.as<bool>()) return !*truth && right.get<bool>();
  return std::ranges::lexicographical_compare(left.get<List>(), right.get<List>(), precedes);
}

bool are_equal(const Value& left, const Value& right) {
  if (left.data.index() != right.data.index()) return false;
  if (const auto* list = left.as<List>())
    return std::ranges::equal(*list, right.get<List>(), are_equal);
  return !precedes(left, right) && !precedes(right, left);
}

}  // namespace judge
