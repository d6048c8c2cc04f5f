// What the terminal and the page both show of a growth result.
#pragma once

#include "model/growth.hpp"
#include "report/screen.hpp"

namespace judge::report {

/// A logarithmic axis from one power of ten to another.
class LogAxis {
 public:
  /// It covers both numbers, which must be positive.
  LogAxis(double least, double most);

  /// From 0 to 1; a number outside the axis is at its end.
  [[nodiscard]] double place(double number) const;
  /// At most so many powers of ten, evenly spaced.
  [[nodiscard]] std::vector<double> ticks(int most) const;

 private:
  int low_;
  int high_;
};

LogAxis size_axis(const GrowthResult& result);
/// In milliseconds. It includes the limit.
LogAxis time_axis(const GrowthResult& result);
/// A parameter, or the word "size".
Message size_name_of(const GrowthResult& result);
/// "1,000", "1e9"
std::string size_label(double size);
/// "10 µs", "2.5 s", "3 days": three digits at most, for times of any magnitude.
Message time_label(double milliseconds);
/// The worst shape's fitted curve, from its last timing on. Empty unless the result is projected.
std::vector<Timing> projected_curve(const GrowthResult& result);

/// A heading, and a row for each step: the times of those shapes, and the most memory.
std::vector<std::vector<Cell>> growth_rows(const GrowthResult& result,
                                           const std::vector<const GrowthSeries*>& shown);
/// Those that have points, the worst first and the rest by their time at the largest size.
std::vector<const GrowthSeries*> slowest_first(const GrowthResult& result);
/// A paragraph each: the growth, the verdict, and any warnings.
std::vector<Cell> growth_findings(const GrowthResult& result);

}  // namespace judge::report
