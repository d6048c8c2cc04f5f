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

std::vector<Constraint> unconstrained(const Signature& signature) {
  std::vector<Constraint> constraints(signature.parameters.size());
  for (std::size_t i = 0; i < constraints.size(); ++i)
    constraints[i].lengths.resize(signature.parameters[i].type.levels());
  return constraints;
}

Quantity size_of(const Signature& signature, std::size_t parameter) {
  if (signature.parameters[parameter].type.levels() == 0) return {parameter};
  return {parameter, 0};
}

bool is_single(const Quantity& quantity, const Signature& signature,
               const std::vector<Constraint>& constraints) {
  const auto depth = signature.parameters[quantity.parameter].type.depth;
  if (!quantity.level) return depth == 0;
  const auto& constraint = constraints[quantity.parameter];
  const auto& length = constraint.lengths[*quantity.level];
  return quantity.level == 0U || (quantity.level == 1U && constraint.rectangular) ||
         (length && (length->same_as || length->range.least == length->range.most));
}

bool is_well_formed(const Relation& relation, const Signature& signature,
                    const std::vector<Constraint>& constraints) {
  const auto& [left, op, right, offset, remainder] = relation;
  if (op == Operator::multiple_of)
    return right ? offset == 0 && remainder == 0 && is_single(*right, signature, constraints)
                 : offset > remainder;
  if (!right) return true;
  if (left.column && right->column && left.parameter == right->parameter) return left != *right;
  return left != *right &&
         (is_single(left, signature, constraints) || is_single(*right, signature, constraints));
}

std::vector<Relation> relations_of(const Signature& signature,
                                   const std::vector<Constraint>& constraints) {
  std::vector<Relation> all;
  for (std::size_t i = 0; i < constraints.size(); ++i) {
    all.insert(all.end(), constraints[i].relations.begin(), constraints[i].relations.end());
    for (std::size_t level = 0; level < constraints[i].lengths.size(); ++level) {
      if (const auto source = constraints[i].lengths[level].value_or(Length{}).same_as)
        all.push_back({{i, level}, Operator::equal, size_of(signature, *source)});
    }
  }
  return all;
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
