// The ranges and lengths that problem.json states for a parameter.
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
};

struct Length {
  Range<std::int64_t> range;
  /// In place of the range: an earlier parameter, whose value or length this equals.
  std::optional<std::size_t> same_as;
};

/// Whatever is empty has not been stated.
struct Constraint {
  std::optional<Range<std::int64_t>> integers;
  std::optional<Range<double>> reals;
  std::vector<std::optional<Length>> lengths;  ///< Outermost first.
  std::vector<std::string> alphabet;
  bool distinct = false;  ///< No two items of the outermost list are equal.
};

}  // namespace judge
