#include "report/growth_parts.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "model/shape_name.hpp"
#include "report/unread_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

Message curve_name(const std::string& curve) {
  return curve == "exponential" ? say("exponential") : curve;
}

Message growth_sentence(const GrowthResult& result, const GrowthSeries& worst) {
  const auto fit = result.fit();
  if (!fit.exponent)
    return say("Growth: cannot tell. Too few calls took long enough to show a curve.");
  const auto basis =
      say("exponent {exponent}; n is {size}; slowest shape: {shape}",
          fmt::format("{:.2f}", *fit.exponent), size_name_of(result), shape_name(worst.shape));
  if (const auto name = fit.name())
    return say("Growth: {curve} ({basis}).", *name == "1" ? say("constant") : curve_name(*name),
               basis);
  if (fit.curves.empty())
    return say("Growth: cannot tell from these sizes and timings ({basis}).", basis);
  auto curves = curve_name(fit.curves.front());
  for (std::size_t i = 1; i < fit.curves.size(); ++i)
    curves = say("{curves}, or {curve}", curves, curve_name(fit.curves[i]));
  return say("Growth: cannot tell; it may be {curves} ({basis}).", curves, basis);
}

Message largest_sentences(const GrowthResult& result, const GrowthSeries& worst) {
  const auto at = [&](std::int64_t size) {
    return size_name_of(result) + " = " + with_commas(size);
  };
  const auto seconds = result.seconds_at_largest();
  const auto time = time_label(seconds.value_or(0) * 1000);
  if (const auto* failed = worst.failure()) {
    return sentences(
        {say("measured at {size} ({shape}).", at(failed->size), shape_name(worst.shape)),
         failed->message,
         seconds ? say("Projected for {size}: {time}.", at(result.largest), time) : Message()});
  }
  const auto limit = time_label(result.limits.seconds * 1000);
  const auto advice = result.finding() == Verdict::incomplete
                          ? say("The budget ended before that was settled; raise --budget.")
                          : Message();
  if (!seconds)
    return sentences({say("the time at {size} is unknown.", at(result.largest)), advice});
  const auto reached = worst.points.back().size;
  if (!result.projected()) {
    return sentences({say("{size} took {time} ({shape}), against a limit of {limit}.", at(reached),
                          time, shape_name(worst.shape), limit),
                      advice});
  }
  return sentences(
      {say("projected, not measured. {size} would take {time} ({shape}), against a "
           "limit of {limit}. Timing reached {reached}.",
           at(result.largest), time, shape_name(worst.shape), limit, with_commas(reached)),
       advice});
}

Message growth_heading(const GrowthResult& result) {
  const auto found = result.finding();
  const Message code = code_of(result.verdict());
  if (result.verdict() == found) return found == Verdict::ac ? say("It fits") : code;
  return found == Verdict::ac ? code : say("Suspected {verdict}", code_of(found));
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

Message size_name_of(const GrowthResult& result) {
  return result.size_name == "size" ? say("size") : result.size_name;
}

std::string size_label(double size) {
  return size < 1e6 ? with_commas(std::llround(size)) : fmt::format("1e{:.0f}", std::log10(size));
}

Message time_label(double milliseconds) {
  const auto in = [&](double unit_ms) {
    const auto count = milliseconds / unit_ms;
    return fmt::format("{:.{}g}", count, count < 1 ? 2 : 3);
  };
  constexpr double minute = 6e4;
  constexpr double hour = 60 * minute;
  constexpr double day = 24 * hour;
  constexpr double year = 365.25 * day;
  if (milliseconds < 1e-4) return "0.1 µs";
  if (milliseconds < 0.9995) return in(1e-3) + " µs";
  if (milliseconds < 999.5) return in(1) + " ms";
  if (milliseconds < 999.5e3) return in(1e3) + " s";
  if (milliseconds < 2 * hour) return say("{minutes} min", in(minute));
  if (milliseconds < 2 * day) return say("{hours} h", in(hour));
  if (milliseconds < 730 * day) return say("{days} days", in(day));
  return milliseconds < 100 * year ? say("{years} years", in(year)) : say("over a century");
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
  std::vector<std::vector<Cell>> rows{headings({size_name_of(result)})};
  std::set<std::int64_t> steps;
  for (const auto* series : shown) {
    rows.front().push_back({shape_name(series->shape), Tone::faint});
    for (const auto& point : series->points) steps.insert(point.step);
  }
  rows.front().push_back({say("memory"), Tone::faint});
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
  if (!result.compiled)
    return {{say("{verdict}: no input was run.", verdict_name(Verdict::ce)), Tone::bad}};
  const auto* worst = result.worst();
  if (worst == nullptr)
    return {{say("INCOMPLETE: the budget ended before any call; raise --budget."), Tone::warning}};
  std::vector<Cell> findings{{growth_sentence(result, *worst), Tone::strong},
                             {growth_heading(result) + ": " + largest_sentences(result, *worst),
                              tone_of(result.verdict())}};
  if (result.finding() == Verdict::incomplete && result.may_run_out_of_memory())
    findings.push_back(
        {say("Memory is projected to pass its limit at the largest size."), Tone::warning});
  if (result.shortfall) findings.push_back({result.shortfall->text(), Tone::warning});
  if (!result.unread.empty()) {
    findings.push_back(
        {say("The inputs may be invalid, since problem.json does not express these constraints:"),
         Tone::warning});
    for (const auto& row : unread_rows(result.unread, 3, Screen{}.width)) findings.push_back({row});
  }
  for (const auto& note : result.notes) findings.push_back({note, Tone::warning});
  findings.push_back({say("Answers were not checked; judge verify does that."), Tone::faint});
  return findings;
}

}  // namespace judge::report
