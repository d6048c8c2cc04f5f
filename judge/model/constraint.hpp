// What problem.json states about the parameters. docs/inputs.md describes it.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/signature.hpp"
#include "text/message.hpp"

namespace judge {

template <class Number>
struct Range {
  Number least{};
  Number most{};

  [[nodiscard]] bool holds(Number number) const { return least <= number && number <= most; }
  [[nodiscard]] bool is_empty() const { return least > most; }
  /// What both hold.
  [[nodiscard]] Range within(Range other) const {
    return {std::max(least, other.least), std::min(most, other.most)};
  }
  bool operator==(const Range&) const = default;
};

using Integers = Range<std::int64_t>;

/// All that the type can hold.
Integers integers_of(Scalar scalar);

constexpr std::int64_t greatest_length = 10'000'000;

/// A parameter's integers, or its lengths at one level: `n`, `a[i]`, `a[i][0]`, `len(a[i])`.
struct Quantity {
  std::size_t parameter = 0;
  std::optional<std::size_t> level;   ///< Makes it a length.
  std::optional<std::size_t> column;  ///< One position of the innermost vectors.

  bool operator==(const Quantity&) const = default;
};

enum class Operator : std::uint8_t { at_most, at_least, equal, unequal, multiple_of };

/// A plain comparison, which a draw can look ahead to.
/// It compares `left` with `right + offset`, or with `offset` alone.
struct Relation {
  Quantity left;
  Operator op = Operator::equal;
  std::optional<Quantity> right;
  std::int64_t offset = 0;
  std::int64_t remainder = 0;  ///< Of `multiple_of` a plain number: 1 makes the multiples of 2 odd.

  bool operator==(const Relation&) const = default;
};

/// One thing that the constraints say, in words.
struct Statement {
  Message text;
  bool is_assumed = false;  ///< Drawn inputs keep to it, but no input is refused for it.
};

struct InputModel;

/// The `inputs` of problem.json. `read_constraints` makes them.
struct Constraints {
  Value stated{Object{}};  ///< The JSON object.
  std::vector<Statement> statements;
  std::shared_ptr<const InputModel> model;

  [[nodiscard]] bool assumes_anything() const {
    return std::ranges::any_of(statements, &Statement::is_assumed);
  }
};

/// As problem.json writes them.
std::string spell(const Quantity& quantity, const Signature& signature);
std::string spell(const Relation& relation, const Signature& signature);

}  // namespace judge
