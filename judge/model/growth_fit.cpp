#include "model/growth_fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace judge {
namespace {

using Timings = std::span<const Timing>;

/// Below this, cold caches and page faults are most of a call.
constexpr double least_telling_ms = 0.03;
/// A call must take this many times the quickest before its fixed cost can be ignored.
constexpr double over_fixed_cost = 8;
constexpr std::size_t most_fitted = 7;
constexpr std::size_t least_fitted = 4;

struct FittedLine {
  double slope = 0;
  double scatter = 0;  ///< The standard deviation of log time about the line.
  double error = 0;    ///< The slope's.
};

enum class SizeScale : std::uint8_t { logarithmic, linear };

/// Least squares, of log time. Two timings give a slope and no error.
FittedLine line_through(Timings timings, SizeScale scale = SizeScale::logarithmic) {
  const auto count = static_cast<double>(timings.size());
  const auto x_of = [&](const Timing& timing) {
    return scale == SizeScale::linear ? timing.size : std::log(timing.size);
  };
  double mean_x = 0;
  double mean_y = 0;
  for (const auto& timing : timings) {
    mean_x += x_of(timing) / count;
    mean_y += std::log(timing.time_ms) / count;
  }
  double xx = 0;
  double xy = 0;
  double yy = 0;
  for (const auto& timing : timings) {
    const auto x = x_of(timing) - mean_x;
    const auto y = std::log(timing.time_ms) - mean_y;
    xx += x * x;
    xy += x * y;
    yy += y * y;
  }
  const auto scatter = count > 2 ? std::sqrt(std::max(0.0, yy - (xy * xy / xx)) / (count - 2)) : 0;
  return {xy / xx, scatter, scatter / std::sqrt(xx)};
}

Timings last_of(Timings timings, std::size_t count) {
  return timings.last(std::min(count, timings.size()));
}

/// Those that the slope allows. A factor of log n adds 1 / ln n to it.
Words polynomial_curves(Timings timings, const FittedLine& line) {
  constexpr double farthest = 0.22;
  const auto log_slope = 2 / std::log(std::max(8.0, timings.front().size * timings.back().size));
  const std::array<std::pair<const char*, double>, 9> curves{{{"1", 0},
                                                              {"log n", log_slope},
                                                              {"sqrt n", 0.5},
                                                              {"n", 1},
                                                              {"n log n", 1 + log_slope},
                                                              {"n sqrt n", 1.5},
                                                              {"n^2", 2},
                                                              {"n^3", 3},
                                                              {"n^4", 4}}};
  double nearest = INFINITY;
  for (const auto& [name, slope] : curves)
    nearest = std::min(nearest, std::abs(slope - line.slope));
  // Caches bend a curve smoothly, which the scatter does not show.
  const auto doubt = (4 * line.error) + 0.04;
  Words allowed;
  if (nearest > farthest * std::max(1.0, line.slope / 2) || doubt > 1) return allowed;
  for (const auto& [name, slope] : curves) {
    if (std::abs(slope - line.slope) <= nearest + doubt) allowed.emplace_back(name);
  }
  return allowed;
}

std::string exponential_curve(double rate) {
  const auto base = std::exp(rate);
  if (base > 1.8 && base < 2.25) return "2^n";
  return base > 2.7 && base < 3.3 ? "3^n" : "exponential";
}

/// Whether the largest sizes are steeper than the rest, as when a higher term takes over.
bool bends_up(Timings timings) {
  const auto slope = line_through(timings).slope;
  return line_through(last_of(timings, 3)).slope > slope + 0.25 ||
         line_through(last_of(timings, 2)).slope > slope + 0.6;
}

GrowthFit fit_rising(Timings timings) {
  auto line = line_through(timings);
  GrowthFit fit{.exponent = line.slope, .last = timings.back()};
  if (timings.size() < least_fitted) return fit;
  if (const auto straight = line_through(timings, SizeScale::linear);
      line.slope > 4.5 && straight.scatter < line.scatter) {
    fit.rate = line_through(last_of(timings, least_fitted), SizeScale::linear).slope;
    fit.curves = {exponential_curve(straight.slope)};
    return fit;
  }
  if (bends_up(timings)) {
    timings = last_of(timings, least_fitted);
    line = line_through(timings);
    fit.exponent = line.slope;
    if (bends_up(timings)) return fit;
  }
  if (timings.back().size >= 4 * timings.front().size)
    fit.curves = polynomial_curves(timings, line);
  return fit;
}

/// Where no call takes much longer than the quickest. A fixed cost may hide any curve here, so
/// only a level one is named.
GrowthFit fit_level(Timings timings) {
  const auto [quickest, slowest] = std::ranges::minmax(timings, {}, &Timing::time_ms);
  if (timings.size() < most_fitted || quickest.time_ms < least_telling_ms ||
      slowest.time_ms > 1.25 * quickest.time_ms)
    return {};
  const auto slope = line_through(timings).slope;
  if (std::abs(slope) > 0.02) return {};
  return {.exponent = slope, .curves = {"1"}, .last = timings.back()};
}

}  // namespace

std::optional<std::string> GrowthFit::name() const {
  return curves.size() == 1 ? std::optional(curves.front()) : std::nullopt;
}

std::optional<double> GrowthFit::project_ms(double size) const {
  constexpr double most_log_ms = 690;  // A double holds no more.
  if (!exponent) return std::nullopt;
  const auto gain = rate ? *rate * (size - last.size) : *exponent * std::log(size / last.size);
  return std::exp(std::min(most_log_ms, std::log(last.time_ms) + std::max(0.0, gain)));
}

GrowthFit fit_growth(const std::vector<Timing>& timings) {
  if (timings.empty()) return {};
  const auto quickest = std::ranges::min(timings, {}, &Timing::time_ms).time_ms;
  const auto floor_ms = std::max(least_telling_ms, over_fixed_cost * quickest);
  std::size_t telling = 0;
  while (telling < timings.size() && timings[timings.size() - 1 - telling].time_ms >= floor_ms)
    ++telling;
  if (telling < 2) return fit_level(timings);
  return fit_rising(last_of(timings, std::min(telling, most_fitted)));
}

}  // namespace judge
