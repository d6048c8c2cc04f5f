#include "report/growth_parts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <tuple>

#include "report/unread_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

std::string growth_sentence(const GrowthResult& result, const GrowthSeries& worst) {
  const auto fit = result.fit();
  if (!fit.exponent) return "Growth: cannot tell. Too few calls took long enough to show a curve.";
  const auto basis = fmt::format("exponent {:.2f}; n is {}; slowest shape: {}", *fit.exponent,
                                 result.size_name, worst.shape);
  if (const auto name = fit.name())
    return fmt::format("Growth: {} ({}).", *name == "1" ? "constant" : *name, basis);
  if (fit.curves.empty())
    return fmt::format("Growth: cannot tell from these sizes and timings ({}).", basis);
  return fmt::format("Growth: cannot tell; it may be {} ({}).", join(fit.curves, ", or "), basis);
}

std::string largest_sentence(const GrowthResult& result, const GrowthSeries& worst) {
  const auto at = [&](std::int64_t size) {
    return fmt::format("{} = {}", result.size_name, with_commas(size));
  };
  const auto seconds = result.seconds_at_largest();
  const auto time = time_label(seconds.value_or(0) * 1000);
  if (const auto* failed = worst.failure()) {
    return fmt::format(
        "measured at {} ({}). {}{}", at(failed->size), worst.shape, failed->message,
        seconds ? fmt::format(" Projected for {}: {}.", at(result.largest), time) : "");
  }
  const auto limit = time_label(result.limits.seconds * 1000);
  const auto* advice = result.finding() == Verdict::incomplete
                           ? " The budget ended before that was settled; raise --budget."
                           : "";
  if (!seconds) return fmt::format("the time at {} is unknown.{}", at(result.largest), advice);
  if (!result.projected()) {
    return fmt::format("{} took {} ({}), against a limit of {}.{}", at(worst.points.back().size),
                       time, worst.shape, limit, advice);
  }
  return fmt::format(
      "projected, not measured. {} would take {} ({}), against a limit of {}. Timing reached {}.{}",
      at(result.largest), time, worst.shape, limit, with_commas(worst.points.back().size), advice);
}

Cell growth_cell(const GrowthPoint& point) {
  if (point.verdict == Verdict::ac) return {time_label(point.time_ms)};
  if (point.verdict == Verdict::incomplete)
    return {"> " + time_label(point.time_ms), Tone::warning};
  return {std::string(code_of(point.verdict)), Tone::bad};
}

}  // namespace

LogAxis::LogAxis(double least, double most)
    : low_(static_cast<int>(std::floor(std::log10(least)))),
      high_(std::max(low_ + 1, static_cast<int>(std::ceil(std::log10(most))))) {}

double LogAxis::place(double number) const {
  return number > 0 ? std::clamp((std::log10(number) - low_) / (high_ - low_), 0.0, 1.0) : 0;
}

std::vector<double> LogAxis::ticks(int most) const {
  std::vector<double> ticks;
  for (int power = low_; power <= high_; power += 1 + ((high_ - low_) / most))
    ticks.push_back(std::pow(10.0, power));
  return ticks;
}

LogAxis size_axis(const GrowthResult& result) {
  auto least = result.largest;
  for (const auto& series : result.series) {
    if (!series.points.empty()) least = std::min(least, series.points.front().size);
  }
  return {static_cast<double>(least), static_cast<double>(result.largest)};
}

LogAxis time_axis(const GrowthResult& result) {
  const auto limit_ms = result.limits.seconds * 1000;
  auto least = limit_ms;
  for (const auto& series : result.series) {
    for (const auto& point : series.points) least = std::min(least, point.time_ms);
  }
  return {std::max(least, 0.001), limit_ms * 2};
}

std::string size_label(double size) {
  return size < 1e6 ? with_commas(std::llround(size)) : fmt::format("1e{:.0f}", std::log10(size));
}

std::string time_label(double milliseconds) {
  struct Unit {
    const char* name;
    double milliseconds;
    double most;
  };
  constexpr std::array<Unit, 7> units{{{"µs", 1e-3, 999.5},
                                       {"ms", 1, 999.5},
                                       {"s", 1e3, 999.5},
                                       {"min", 6e4, 120},
                                       {"h", 36e5, 48},
                                       {"days", 864e5, 730},
                                       {"years", 31'557'600e3, 100}}};
  if (milliseconds < 1e-4) return "0.1 µs";
  for (const auto& unit : units) {
    const auto count = milliseconds / unit.milliseconds;
    if (count < 1) return fmt::format("{:.2g} {}", count, unit.name);
    if (count < unit.most) return fmt::format("{:.3g} {}", count, unit.name);
  }
  return "over a century";
}

std::vector<Timing> projected_curve(const GrowthResult& result) {
  constexpr int pieces = 64;
  std::vector<Timing> curve;
  if (!result.projected()) return curve;
  const auto fit = result.fit();
  const auto ratio = static_cast<double>(result.largest) / fit.last.size;
  for (int i = 0; i <= pieces; ++i) {
    const auto size = fit.last.size * std::pow(ratio, static_cast<double>(i) / pieces);
    curve.push_back({size, fit.project_ms(size).value_or(0)});
    if (time_axis(result).place(curve.back().time_ms) >= 1) break;
  }
  return curve;
}

std::vector<std::vector<Cell>> growth_rows(const GrowthResult& result,
                                           const std::vector<const GrowthSeries*>& shown) {
  std::vector<std::vector<Cell>> rows{{{result.size_name, Tone::faint}}};
  std::set<std::int64_t> steps;
  for (const auto* series : shown) {
    rows.front().push_back({series->shape, Tone::faint});
    for (const auto& point : series->points) steps.insert(point.step);
  }
  rows.front().push_back({"memory", Tone::faint});
  for (const auto step : steps) {
    auto& row = rows.emplace_back(1);
    std::int64_t size = 0;
    double memory_mb = 0;
    for (const auto* series : shown) {
      const auto point = std::ranges::find(series->points, step, &GrowthPoint::step);
      row.push_back(point == series->points.end() ? Cell{} : growth_cell(*point));
      if (point == series->points.end()) continue;
      size = std::max(size, point->size);
      memory_mb = std::max(memory_mb, point->memory_mb);
    }
    row.front().text = with_commas(size);
    row.push_back({memory_mb > 0 ? format_memory(memory_mb) : ""});
  }
  return rows;
}

std::vector<const GrowthSeries*> slowest_first(const GrowthResult& result) {
  std::vector<const GrowthSeries*> order;
  for (const auto& series : result.series) {
    if (!series.points.empty()) order.push_back(&series);
  }
  const auto* worst = result.worst();
  std::ranges::sort(order, std::greater(), [&](const GrowthSeries* series) {
    return std::tuple(series == worst, series->ms_at(result.largest).value_or(0),
                      result.series.data() - series);
  });
  return order;
}

std::vector<Cell> growth_findings(const GrowthResult& result) {
  if (!result.compiled) return {{"CE (compile error): no input was run.", Tone::bad}};
  const auto* worst = result.worst();
  if (worst == nullptr)
    return {{"INCOMPLETE: the budget ended before any call; raise --budget.", Tone::warning}};
  const auto found = result.finding();
  auto heading = found == Verdict::ac ? "It fits" : std::string(code_of(found));
  if (result.verdict() != found)
    heading = found == Verdict::ac ? "INCOMPLETE" : "Suspected " + heading;
  std::vector<Cell> findings{
      {growth_sentence(result, *worst), Tone::strong},
      {heading + ": " + largest_sentence(result, *worst), tone_of(result.verdict())}};
  if (found == Verdict::incomplete && result.may_run_out_of_memory())
    findings.push_back(
        {"Memory is projected to pass its limit at the largest size.", Tone::warning});
  if (result.shortfall) findings.push_back({result.shortfall->text(), Tone::warning});
  if (!result.unread.empty()) {
    findings.push_back(
        {"The inputs may be invalid, since problem.json does not express these constraints:",
         Tone::warning});
    for (const auto& row : unread_rows(result.unread, 3, Screen{}.width)) findings.push_back({row});
  }
  for (const auto& note : result.notes) findings.push_back({note, Tone::warning});
  findings.push_back({"Answers were not checked; judge verify does that.", Tone::faint});
  return findings;
}

}  // namespace judge::report
