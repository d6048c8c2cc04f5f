// The free choices of a draw. Nodes say what is allowed; a `Picker` says what is wanted.
#pragma once

#include <span>
#include <string_view>

#include "inputs/alphabet.hpp"
#include "judge/random.hpp"
#include "model/constraint.hpp"

namespace judge {

/// Where a value stands in its argument.
struct Spot {
  std::int64_t item = 0;    ///< In the outermost list.
  std::int64_t index = 0;   ///< In the innermost list or string.
  std::int64_t parity = 0;  ///< The sum of all its indexes, which colours a checkerboard.
  bool is_inside = false;

  [[nodiscard]] Spot inner(std::int64_t at) const {
    return {is_inside ? item : at, at, parity + at, true};
  }
};

/// One kind of choice in the model, such as the length of `a` or the third column of `b`.
struct Site {
  std::size_t id = 0;
  bool is_outermost = false;           ///< It is about the argument itself, and not a part of it.
  bool is_distinct = false;            ///< Equal values would be thrown away.
  bool is_count = false;               ///< An integer that other values grow with.
  std::int64_t step = 1;               ///< How far apart the allowed integers lie.
  std::int64_t round = 1;              ///< Multiples of it are worth trying, as whole hours are.
  const Alphabet* alphabet = nullptr;  ///< Of a string.
};

enum class Arrangement : std::uint8_t { as_drawn, sorted, reversed, palindrome };

/// Picks evenly from all that is allowed.
class Picker {
 public:
  explicit Picker(Random& random) : random_(random) {}
  virtual ~Picker() = default;

  /// The picks that follow are for this parameter.
  virtual void turn_to(std::size_t /*parameter*/) {}
  /// The input so far is thrown away.
  virtual void start_over() {}
  virtual std::int64_t length(const Site& site, Integers range);
  virtual std::int64_t integer(const Site& site, Integers range, Spot spot);
  virtual double real(const Site& site, Range<double> range, Spot spot);
  /// Which of `count` words, items or alternatives.
  virtual std::int64_t option(const Site& site, std::int64_t count, Spot spot);
  /// Which of `count` letters or truth values.
  virtual std::int64_t letter(const Site& site, std::int64_t count, Spot spot) {
    return option(site, count, spot);
  }
  /// Fills in a string of the site's alphabet.
  virtual void spell(const Site& site, Spot spot, Letters& letters);

  virtual Arrangement arrangement(const Site& /*site*/) { return Arrangement::as_drawn; }
  /// One of a node's own shapes, or else the empty name.
  virtual std::string_view shape(std::span<const std::string_view> /*names*/) { return {}; }
  /// Whether a structure's labels and order are left to luck.
  virtual bool shuffles() { return true; }
  /// Takes over where this one gives the same unusable value again and again.
  virtual Picker& fallback() { return *this; }

  [[nodiscard]] Random& random() const { return random_; }

 private:
  Random& random_;
};

}  // namespace judge
