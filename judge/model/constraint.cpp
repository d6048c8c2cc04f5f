#include "model/constraint.hpp"

#include <array>
#include <limits>

#include "text/format.hpp"

namespace judge {

Integers integers_of(Scalar scalar) {
  using Narrow = std::numeric_limits<std::int32_t>;
  using Wide = std::numeric_limits<std::int64_t>;
  return scalar == Scalar::int32 ? Integers{Narrow::min(), Narrow::max()}
                                 : Integers{Wide::min(), Wide::max()};
}

std::string spell(const Quantity& quantity, const Signature& signature) {
  const auto& [name, type] = signature.parameters[quantity.parameter];
  const auto indexed = [&name = name](std::size_t count) {
    return name + std::string("[i][j][k]").substr(0, 3 * count);
  };
  if (quantity.level) return fmt::format("len({})", indexed(*quantity.level));
  if (quantity.column) return fmt::format("{}[{}]", indexed(type.depth - 1), *quantity.column);
  return indexed(type.depth);
}

std::string spell(const Relation& relation, const Signature& signature) {
  const auto& [left, op, right, offset, remainder] = relation;
  const auto subject = spell(left, signature);
  auto other = right ? spell(*right, signature) : std::to_string(offset);
  if (op == Operator::multiple_of) return fmt::format("{} % {} == {}", subject, other, remainder);
  if (right && op == Operator::at_most && offset == -1) return subject + " < " + other;
  if (right && op == Operator::at_least && offset == 1) return subject + " > " + other;
  if (right && offset != 0)
    other += fmt::format(" {} {}", offset < 0 ? '-' : '+', offset < 0 ? -offset : offset);
  constexpr std::array signs{"<=", ">=", "==", "!="};
  return fmt::format("{} {} {}", subject, signs.at(static_cast<std::size_t>(op)), other);
}

}  // namespace judge
