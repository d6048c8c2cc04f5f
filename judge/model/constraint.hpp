// What problem.json states about a parameter. docs/inputs.md describes it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/signature.hpp"

namespace judge {

template <class Number>
struct Range {
  Number least{};
  Number most{};

  [[nodiscard]] bool holds(Number number) const { return least <= number && number <= most; }
  bool operator==(const Range&) const = default;
};

using Integers = Range<std::int64_t>;

/// All that the type can hold.
Integers integers_of(Scalar scalar);

struct Length {
  static constexpr std::int64_t longest = 10'000'000;

  Integers range;
  /// In place of the range: an earlier parameter, whose value or length this equals.
  std::optional<std::size_t> same_as;
};

/// A parameter's integers, or its lengths at one level: `n`, `a[i]`, `a[i][0]`, `len(a[i])`.
struct Quantity {
  std::size_t parameter = 0;
  std::optional<std::size_t> level;   ///< Makes it a length.
  std::optional<std::size_t> column;  ///< One position of the innermost vectors.

  bool operator==(const Quantity&) const = default;
};

enum class Operator : std::uint8_t { at_most, at_least, equal, unequal, multiple_of };

/// Compares `left` with `right + offset`, or with `offset` alone.
struct Relation {
  Quantity left;
  Operator op = Operator::equal;
  std::optional<Quantity> right;
  std::int64_t offset = 0;
  std::int64_t remainder = 0;  ///< Of `multiple_of` a plain number: 1 makes the multiples of 2 odd.

  bool operator==(const Relation&) const = default;
};

/// `alone` lets "0" be the only string that begins with 0.
enum class LeadingZero : std::uint8_t { any, alone, never };
enum class Order : std::uint8_t { any, ascending, descending };

/// Whatever is empty has not been stated.
struct Constraint {
  std::optional<Integers> integers;
  std::optional<Range<double>> reals;
  std::vector<std::optional<Length>> lengths;  ///< Outermost first.
  std::vector<std::string> alphabet;
  bool distinct = false;                         ///< No two items of the outermost list are equal.
  std::vector<std::optional<Integers>> columns;  ///< For the innermost vectors' first positions.
  List choices;                                  ///< Each string or integer is one of these.
  Order order = Order::any;                      ///< Of the outermost list.
  bool rectangular = false;                      ///< Its items have one length.
  LeadingZero leading_zero = LeadingZero::any;
  std::vector<Relation> relations;
  /// Keys that are only a guess: drawn inputs keep to them, but no input is refused for them.
  std::vector<std::string> assumed;

  [[nodiscard]] bool lets_zero_lead(std::int64_t length) const {
    return leading_zero == LeadingZero::any || (leading_zero == LeadingZero::alone && length == 1);
  }
};

/// One for each parameter, which states nothing.
std::vector<Constraint> unconstrained(const Signature& signature);
/// A list's length, a string's, or an integer's value: what a length may be the same as.
Quantity size_of(const Signature& signature, std::size_t parameter);
/// Whether an input has just one value of it.
bool is_single(const Quantity& quantity, const Signature& signature,
               const std::vector<Constraint>& constraints);
/// Whether it is plain which values are compared: one side is single, or both lie in one row.
bool is_well_formed(const Relation& relation, const Signature& signature,
                    const std::vector<Constraint>& constraints);
/// All that are stated, and one for each length that is the same as another.
std::vector<Relation> relations_of(const Signature& signature,
                                   const std::vector<Constraint>& constraints);

/// As problem.json writes them.
std::string spell(const Quantity& quantity, const Signature& signature);
std::string spell(const Relation& relation, const Signature& signature);

}  // namespace judge
