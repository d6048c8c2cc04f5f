// An expression whose names are looked up and whose types are checked, so that it can be evaluated.
#pragma once

#include <functional>
#include <set>

#include "inputs/node.hpp"
#include "syntax/expression.hpp"

namespace judge {

struct FormulaTerm {
  /// Each line is one kind: what is looked up, measures, arithmetic and conditions.
  // clang-format off
  enum class Op : std::uint8_t {
    number, text, parameter, sibling, position, item, field, numeric,
    length, total, least_item, most_item, count,
    add, subtract, multiply, divide, remainder, power, least, most, absolute, factorial,
    less, at_most, equal, contains, both, either, opposite
  };
  // clang-format on

  Op op = Op::number;
  Type type{Scalar::int64};
  std::vector<FormulaTerm> operands;
  /// The number itself; or which parameter, field or position it is.
  std::int64_t number = 0;
  std::size_t depth = 0;       ///< Of a sibling's row.
  Value text;                  ///< Of a string in quotes.
  const Node* node = nullptr;  ///< That constrains the value, if one is known.
  std::string source;
};

/// A row or a format, whose first `count` fields may be named.
struct OpenRow {
  const std::vector<Field>* fields;
  std::size_t count;
};

/// What an expression may name.
struct Vocabulary {
  std::span<const Parameter> parameters;  ///< The answer comes last, where it may be named.
  std::span<const NodePointer> nodes;     ///< One for each of those.
  std::vector<OpenRow> rows;              ///< Outermost first.
  bool has_position = false;              ///< `i` is the position in the outermost vector.
};

class Formula {
 public:
  enum class Use : std::uint8_t { bound, condition, source };

  /// A position that takes every value, and the vector or string that it runs over.
  struct Sweep {
    std::size_t letter;
    FormulaTerm over;
    std::int64_t offset;  ///< 1 for `a[i + 1]`.
  };

  /// Throws `Error`, with the cause. Until then the formula stands for 0.
  void bind(const Expression& expression, Use use, const Vocabulary& vocabulary);

  /// Of a bound. Empty if it names a missing item, or divides by zero.
  [[nodiscard]] std::optional<std::int64_t> number(Scope& scope) const;
  /// What a bound can be at most, going by the nodes that it names.
  [[nodiscard]] Integers reach(Integers positions) const;

  /// Of a condition, for all its positions.
  [[nodiscard]] Cause breach(Scope& scope) const;
  /// If it names this vector only as `a[i]`, `a[i + 1]` and so on: the greatest of those offsets.
  [[nodiscard]] std::optional<std::int64_t> offset_in(std::size_t parameter) const;
  /// Of such a condition, for one value of that position.
  [[nodiscard]] bool holds_at(std::int64_t position, Scope& scope) const;

  /// Of a source: each number or string in it.
  void each_value(Scope& scope, const std::function<void(const Value&)>& take) const;

  [[nodiscard]] const FormulaTerm& term() const { return term_; }

  std::set<std::size_t> values_named;   ///< Parameters.
  std::set<std::size_t> lengths_named;  ///< Those that stand in `len`.
  bool names_position = false;          ///< The one that `has_position` gives.

 private:
  /// Calls `visit` for all values of the sweeps from `first` on, until it returns false.
  bool sweep(std::size_t first, Scope& scope, const std::function<bool()>& visit) const;

  FormulaTerm term_;
  std::vector<Sweep> sweeps_;
};

}  // namespace judge
