#include "inputs/plain_relation.hpp"

#include <algorithm>
#include <cstdlib>

namespace judge {
namespace {

/// A quantity plus a number, or the number alone.
struct Side {
  std::optional<Quantity> quantity;
  std::int64_t offset = 0;
  std::string letters;  ///< The positions in the quantity, outermost first.
};

constexpr std::int64_t greatest_offset = 1'000'000'000'000'000'000;

std::optional<Side> quantity_side(const Expression& expression, const Signature& signature) {
  using Kind = Expression::Kind;
  const bool is_length =
      expression.kind == Kind::call && expression.word == "len" && expression.operands.size() == 1;
  const auto* place = is_length ? expression.operands.data() : &expression;
  Quantity quantity;
  std::string letters;
  int indexes = 0;
  for (; place->kind == Kind::index; place = place->operands.data(), ++indexes) {
    const auto& index = place->operands[1];
    if (index.kind == Kind::number && index.number < 64 && indexes == 0 && !is_length) {
      quantity.column = index.number;
    } else if (index.kind == Kind::name && index.word.size() == 1 && contains("ijk", index.word) &&
               !contains(letters, index.word)) {
      letters.insert(0, index.word);
    } else {
      return std::nullopt;
    }
  }
  const auto& parameters = signature.parameters;
  const auto found = std::ranges::find(parameters, place->word, &Parameter::name);
  if (place->kind != Kind::name || found == parameters.end()) return std::nullopt;
  const auto type = found->type;
  if (is_length ? indexes >= type.levels() : !type.is_integer() || indexes != type.depth)
    return std::nullopt;
  quantity.parameter = found - parameters.begin();
  if (is_length) quantity.level = indexes;
  return Side{quantity, 0, letters};
}

std::optional<Side> side_of(const Expression& expression, const Signature& signature) {
  if (expression.kind == Expression::Kind::number)
    return expression.number <= greatest_offset ? std::optional(Side{{}, expression.number})
                                                : std::nullopt;
  if (expression.kind != Expression::Kind::operation) return quantity_side(expression, signature);
  const bool adds = expression.word == "+";
  if (!adds && expression.word != "-") return std::nullopt;
  auto left = side_of(expression.operands[0], signature);
  auto right = side_of(expression.operands[1], signature);
  if (!left || !right) return std::nullopt;
  if (adds && right->quantity) std::swap(*left, *right);
  left->offset += adds ? right->offset : -right->offset;
  return right->quantity || std::abs(left->offset) > greatest_offset ? std::nullopt : left;
}

std::optional<Relation> multiple_relation(const Expression& division, const Side& remainder,
                                          const Signature& signature) {
  const auto left = side_of(division.operands[0], signature);
  const auto divisor = side_of(division.operands[1], signature);
  if (!left || !left->quantity || left->offset != 0 || !divisor || remainder.quantity)
    return std::nullopt;
  const bool is_sound = divisor->quantity
                            ? divisor->offset == 0 && remainder.offset == 0
                            : Integers{0, divisor->offset - 1}.holds(remainder.offset);
  if (!is_sound) return std::nullopt;
  return Relation{*left->quantity, Operator::multiple_of, divisor->quantity, divisor->offset,
                  remainder.offset};
}

}  // namespace

std::optional<Relation> plain_relation(const Expression& condition, const Signature& signature) {
  if (condition.signs.size() != 1 || condition.signs[0].ends_with("in")) return std::nullopt;
  auto sign = condition.signs[0];
  const auto& first = condition.operands[0];
  auto right = side_of(condition.operands[1], signature);
  if (right && sign == "==" && first.kind == Expression::Kind::operation && first.word == "%")
    return multiple_relation(first, *right, signature);
  auto left = side_of(first, signature);
  if (!left || !right) return std::nullopt;
  if (!left->quantity) {
    std::swap(*left, *right);
    if (sign[0] == '<' || sign[0] == '>') sign[0] = sign[0] == '<' ? '>' : '<';
  }
  if (!left->quantity) return std::nullopt;
  Relation relation{*left->quantity, Operator::equal, right->quantity,
                    right->offset - left->offset};
  // Two columns are plain only within one row.
  if (relation.left.column && relation.right && relation.right->column &&
      left->letters != right->letters)
    return std::nullopt;
  if (sign[0] == '<') relation.op = Operator::at_most;
  if (sign[0] == '>') relation.op = Operator::at_least;
  if (sign == "!=") relation.op = Operator::unequal;
  if (sign == "<") --relation.offset;
  if (sign == ">") ++relation.offset;
  return relation;
}

std::optional<Relation> plain_bound(const Quantity& bounded, Operator op, const Expression& bound,
                                    const Signature& signature) {
  const auto side = side_of(bound, signature);
  if (!side) return std::nullopt;
  return Relation{bounded, op, side->quantity, side->offset};
}

}  // namespace judge
