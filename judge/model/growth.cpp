#include "model/growth.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace judge {
namespace {

/// A projection settles nothing within this factor of the time limit.
constexpr double projection_margin = 2;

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

double GrowthSeries::memory_mb_at(std::int64_t largest) const {
  constexpr double noise_mb = 1;
  const auto& last = points.back();
  const auto base = std::ranges::min(points, {}, &GrowthPoint::memory_mb).memory_mb;
  const auto half = std::ranges::upper_bound(points, last.size / 2, {}, &GrowthPoint::size);
  if (is_measured() || half == points.begin() || last.memory_mb < base + (4 * noise_mb))
    return last.memory_mb;
  const auto& before = *std::prev(half);
  const auto times = [&](std::int64_t size) {
    return static_cast<double>(size) / static_cast<double>(last.size);
  };
  const auto slope =
      std::log(std::max(before.memory_mb - base, noise_mb) / (last.memory_mb - base)) /
      std::log(times(before.size));
  return base + ((last.memory_mb - base) * std::pow(times(largest), std::max(slope, 0.0)));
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

bool GrowthResult::may_run_out_of_memory() const {
  return std::ranges::any_of(series, [&](const GrowthSeries& one) {
    return !one.points.empty() && one.memory_mb_at(largest) > limits.memory_mb;
  });
}

Evidence GrowthResult::evidence() const {
  Evidence evidence;
  // A `generate` seldom draws its very limit. That is near enough if even a cubic solution fits.
  if (shortfall &&
      (shortfall->share() < 0.75 ||
       seconds_at_largest().value_or(0) > limits.seconds * std::pow(shortfall->share(), 3)))
    evidence.add(Gap::size_not_reached, shortfall->text());
  if (compiled && is_failure(finding()) && !unread.empty()) evidence.add(Gap::may_be_invalid);
  return evidence;
}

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
    const bool is_sure = fitted.curves.empty() ? is_past_warm_up && *time > 10 * limits.seconds
                                               : *time > projection_margin * limits.seconds;
    return is_sure ? Verdict::tle : Verdict::incomplete;
  }
  const auto is_settled = [&](const GrowthSeries& other) {
    if (other.points.empty()) return other.complete;
    const auto time_ms = other.ms_at(largest);
    const bool is_vouched_for =
        other.is_measured() || (one->is_measured() && supersedes(*one, other));
    const auto margin = is_vouched_for ? 1 : projection_margin;
    return time_ms ? *time_ms * margin <= limits.seconds * 1000 : is_harmless(other, *this);
  };
  const bool fits = std::ranges::all_of(series, is_settled) && !may_run_out_of_memory();
  return fits ? Verdict::ac : Verdict::incomplete;
}

Verdict GrowthResult::verdict() const {
  const auto gaps = evidence();
  return verdict_of(gaps.has(Gap::may_be_invalid) ? Verdict::ac : finding(), gaps);
}

}  // namespace judge
