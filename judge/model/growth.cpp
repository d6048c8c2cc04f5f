#include "model/growth.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace judge {
namespace {

/// Too quick to fit, but so near the largest size that even quadratic growth would do no harm.
bool is_harmless(const GrowthSeries& series, const GrowthResult& result) {
  if (series.points.empty() || series.points.back().verdict != Verdict::ac) return false;
  const auto& last = series.points.back();
  const auto ratio = static_cast<double>(result.largest) / static_cast<double>(last.size);
  return ratio <= 64 && last.time_ms * ratio * ratio < result.limits.seconds * 1000;
}

/// Whether `longer` went further, and was about as slow where `shorter` ended. Its projection is
/// then the better one, though noise may have made the other's greater.
bool supersedes(const GrowthSeries& longer, const GrowthSeries& shorter) {
  const auto timings = longer.timings();
  const auto& end = shorter.points.back();
  const auto size = static_cast<double>(end.size);
  const auto above = std::ranges::upper_bound(timings, size, {}, &Timing::size);
  if (shorter.complete || end.verdict != Verdict::ac || above == timings.begin() ||
      above == timings.end())
    return false;
  const auto& below = *std::prev(above);
  const auto part = std::log(size / below.size) / std::log(above->size / below.size);
  return 3 * below.time_ms * std::pow(above->time_ms / below.time_ms, part) >= end.time_ms;
}

}  // namespace

std::vector<Timing> GrowthSeries::timings() const {
  constexpr double clock_tick_ms = 1e-5;
  std::vector<Timing> timings;
  for (const auto& point : points) {
    if (point.verdict == Verdict::ac)
      timings.push_back({static_cast<double>(point.size), std::max(point.time_ms, clock_tick_ms)});
  }
  return timings;
}

const GrowthPoint* GrowthSeries::failure() const {
  const auto failed = std::ranges::find_if(points, is_failure, &GrowthPoint::verdict);
  return failed == points.end() ? nullptr : &*failed;
}

bool GrowthSeries::is_measured() const {
  return complete && !points.empty() && points.back().verdict == Verdict::ac;
}

std::optional<double> GrowthSeries::ms_at(std::int64_t largest) const {
  if (is_measured()) return points.back().time_ms;
  if (const auto* failed = failure(); failed != nullptr && failed->verdict != Verdict::tle)
    return std::nullopt;
  const auto projected = fit_growth(timings()).project_ms(static_cast<double>(largest));
  // A call that was stopped has already proved a lower projection wrong.
  return projected && *projected >= points.back().time_ms * 0.999 ? projected : std::nullopt;
}

const GrowthSeries* GrowthResult::worst() const {
  const auto badness = [&](const GrowthSeries& one) {
    if (one.points.empty()) return std::tuple(false, -2.0);
    const auto is_better = [&](const GrowthSeries& other) { return supersedes(other, one); };
    if (one.failure() == nullptr && std::ranges::any_of(series, is_better))
      return std::tuple(false, -1.0);
    return std::tuple(one.failure() != nullptr,
                      one.ms_at(largest).value_or(one.points.back().time_ms));
  };
  const auto found = std::ranges::max_element(series, {}, badness);
  return found == series.end() || found->points.empty() ? nullptr : &*found;
}

GrowthFit GrowthResult::fit() const {
  const auto* one = worst();
  return one != nullptr ? fit_growth(one->timings()) : GrowthFit{};
}

std::optional<double> GrowthResult::seconds_at_largest() const {
  const auto* one = worst();
  const auto time_ms = one != nullptr ? one->ms_at(largest) : std::nullopt;
  return time_ms ? std::optional(*time_ms / 1000) : std::nullopt;
}

bool GrowthResult::projected() const { return seconds_at_largest() && !worst()->is_measured(); }

Verdict GrowthResult::finding() const {
  if (!compiled) return Verdict::ce;
  const auto* one = worst();
  if (one == nullptr) return Verdict::incomplete;
  if (const auto* failed = one->failure()) return failed->verdict;
  const auto time = seconds_at_largest();
  if (!time) return Verdict::incomplete;
  // A slope from two or three timings is too unsure to fail a solution by a narrow margin, or
  // from calls so short that a virtual machine's warming up may be all of the rise.
  if (*time > limits.seconds) {
    const auto fitted = fit();
    const bool is_past_warm_up = fitted.last.time_ms / 1000 >= std::min(0.25, limits.seconds / 10);
    const bool is_sure = !fitted.curves.empty() || (is_past_warm_up && *time > 10 * limits.seconds);
    return is_sure ? Verdict::tle : Verdict::incomplete;
  }
  const auto is_settled = [&](const GrowthSeries& other) {
    if (other.points.empty()) return other.complete;
    const auto time_ms = other.ms_at(largest);
    return time_ms ? *time_ms <= limits.seconds * 1000 : is_harmless(other, *this);
  };
  return std::ranges::all_of(series, is_settled) ? Verdict::ac : Verdict::incomplete;
}

Verdict GrowthResult::verdict() const {
  const auto found = finding();
  return compiled && is_failure(found) && !unread.empty() ? Verdict::incomplete : found;
}

}  // namespace judge
