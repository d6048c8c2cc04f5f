// What `judge growth` measures, and what follows from it.
#pragma once

#include "model/growth_fit.hpp"
#include "model/shortfall.hpp"
#include "model/verdict.hpp"

namespace judge {

struct GrowthPoint {
  std::int64_t step = 0;  ///< The size that was asked for.
  std::int64_t size = 0;  ///< The input's own, which may be somewhat less.
  /// AC if the call returned within the limits: answers are not checked. INCOMPLETE if the budget
  /// cut it short.
  Verdict verdict = Verdict::ac;
  double time_ms = 0;  ///< The least of its calls.
  double memory_mb = 0;
  int calls = 1;
  Message message;  ///< On a failure.
};

/// The measurements in one shape of input.
struct GrowthSeries {
  std::string shape;
  std::vector<GrowthPoint> points;  ///< Smallest first.
  bool complete = false;            ///< It has no larger valid input.

  /// Of the calls that returned.
  [[nodiscard]] std::vector<Timing> timings() const;
  /// The smallest; null if there is none.
  [[nodiscard]] const GrowthPoint* failure() const;
  /// Whether its time at the largest size was measured.
  [[nodiscard]] bool is_measured() const;
  /// At the largest size: measured, or else projected if that can be done.
  [[nodiscard]] std::optional<double> ms_at(std::int64_t largest) const;
  /// The same for memory. The series has a point.
  [[nodiscard]] double memory_mb_at(std::int64_t largest) const;
};

struct GrowthResult {
  std::string file;
  bool compiled = true;
  Message compiler_text;
  Limits limits;
  std::string size_name;  ///< "n", "len(a)"
  std::int64_t largest = 0;
  std::optional<Shortfall> shortfall;  ///< Set if the constraints allow more than `largest`.
  std::vector<GrowthSeries> series;
  Messages unread;  ///< While it has a line, the inputs may be invalid.
  Messages notes;
  double seconds = 0;

  /// One that failed, or else the slowest at the largest size. Null if there are no points.
  [[nodiscard]] const GrowthSeries* worst() const;
  /// These three are of the worst shape.
  [[nodiscard]] GrowthFit fit() const;
  [[nodiscard]] std::optional<double> seconds_at_largest() const;
  [[nodiscard]] bool projected() const;
  /// Whether some shape is projected to pass the memory limit at the largest size.
  [[nodiscard]] bool may_run_out_of_memory() const;
  [[nodiscard]] Evidence evidence() const;
  /// What the calls and the projections say, supposing that the inputs are valid and the largest.
  [[nodiscard]] Verdict finding() const;
  [[nodiscard]] Verdict verdict() const;
};

}  // namespace judge
