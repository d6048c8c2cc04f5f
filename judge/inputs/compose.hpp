// Puts an input together so that it fits the constraints. A `Picker` makes the free choices.
#pragma once

#include "judge/random.hpp"
#include "model/problem.hpp"

namespace judge {

/// Where a value stands in its argument.
struct Spot {
  std::int64_t item = 0;    ///< In the outermost list.
  std::int64_t index = 0;   ///< In the innermost list or string.
  std::int64_t parity = 0;  ///< The sum of all its indexes, which colours a checkerboard.
};

/// Picks evenly from all that is allowed.
class Picker {
 public:
  explicit Picker(Random& random) : random_(random) {}
  virtual ~Picker() = default;

  /// The picks that follow are for this parameter.
  virtual void turn_to(std::size_t /*parameter*/) {}
  virtual std::int64_t length(Integers range, std::size_t level);
  virtual std::int64_t integer(Integers range, Spot spot);
  virtual double real(Range<double> range, Spot spot);
  /// Which of `count` letters, words or truth values.
  virtual std::int64_t option(std::int64_t count, Spot spot);

  [[nodiscard]] Random& random() const { return random_; }

 private:
  Random& random_;
};

/// Settles the lengths and lone integers first, so that all else has room. It breaks a constraint
/// only where none can be found that fits. All constraints must be stated.
List compose(const Problem& problem, Picker& picker);

/// Sorts a list's items or a string's characters.
void sort_items(Value& value, Order order);

}  // namespace judge
