// Names the curve that some timings follow, or declines to. docs/verify.md has the method.
#pragma once

#include <optional>
#include <vector>

#include "text/text.hpp"

namespace judge {

struct Timing {
  double size = 0;
  double time_ms = 0;
};

struct GrowthFit {
  std::optional<double> exponent;  ///< The slope of log time against log size.
  /// The curves that the timings allow. Only one, if it can be told.
  Words curves;
  /// Of the largest size fitted. Projections start here.
  Timing last;
  /// Set for exponential growth: what log time gains when the size rises by one.
  std::optional<double> rate;

  [[nodiscard]] std::optional<std::string> name() const;
  /// Empty without an exponent.
  [[nodiscard]] std::optional<double> project_ms(double size) const;
};

/// The sizes must be positive, and rise.
GrowthFit fit_growth(const std::vector<Timing>& timings);

}  // namespace judge
