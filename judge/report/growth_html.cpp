#include "report/growth_html.hpp"

#include <algorithm>
#include <array>

#include "model/shape_name.hpp"
#include "report/growth_parts.hpp"
#include "report/html_parts.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

constexpr std::string_view growth_style = R"css(<style>
.plots { display: flex; flex-wrap: wrap; gap: 0 2rem; }
.plots > div { flex: 1 1 19rem; max-width: 36rem; }
.plots svg { width: 100%; font-size: 11px; }
.plots text { fill: var(--faint); }
.plots line { stroke: var(--line); }
.plots .limit { stroke: var(--bad); stroke-width: 1.5; } .plots text.bad { fill: var(--bad); }
.plots polyline { fill: none; stroke: currentColor; }
.plots circle { fill: currentColor; }
.plots .worst polyline { stroke-width: 2.2; }
.plots .projected { stroke-dasharray: 4 4; }
.plots .stopped { fill: var(--page); stroke: var(--bad); stroke-width: 2; }
.legend span { white-space: nowrap; margin-right: .8rem; }
.times td { text-align: right; white-space: nowrap; padding: .1rem .5rem; font-size: .85rem; }
.strong { font-weight: bold; } .warning { background: var(--mark); }
</style>)css";

/// Each shows on the light page and on the dark one.
const char* shape_colour(std::size_t rank) {
  constexpr std::array colours{"var(--bar)", "#d9822b", "#2a9d8f", "#b565c9", "#8a9a2b",
                               "#d6659a",    "#3aa6c9", "#a47b5a", "#8791a0"};
  return colours.at(rank % colours.size());
}

const char* tone_class(Tone tone) {
  constexpr std::array names{"", "good", "bad", "warning", "faint", "strong"};
  return names.at(static_cast<std::size_t>(tone));
}

struct GrowthChart {
  static constexpr double left = 52;
  static constexpr double right = 336;
  static constexpr double top = 12;
  static constexpr double bottom = 232;

  Message title;
  Message description;  ///< For a screen reader.
  LogAxis sizes;
  LogAxis values;
  double GrowthPoint::* measure;
  Message (*label)(double);
  double limit;
  std::vector<Timing> projection;

  [[nodiscard]] double x(double size) const { return left + (sizes.place(size) * (right - left)); }
  [[nodiscard]] double y(double value) const {
    return bottom - (values.place(value) * (bottom - top));
  }
};

std::string chart_frame(const GrowthChart& chart, const Message& size_name) {
  using Chart = GrowthChart;
  std::string svg;
  for (const auto tick : chart.sizes.ticks(6)) {
    svg += fmt::format(
        R"(<line x1="{0:.1f}" x2="{0:.1f}" y1="{1}" y2="{2}"/><text x="{0:.1f}" y="{3}" text-anchor="middle">{4}</text>)",
        chart.x(tick), Chart::top, Chart::bottom, Chart::bottom + 15, size_label(tick));
  }
  for (const auto tick : chart.values.ticks(10)) {
    svg += fmt::format(
        R"(<line x1="{0}" x2="{1}" y1="{2:.1f}" y2="{2:.1f}"/><text x="{3}" y="{2:.1f}" dy="4" text-anchor="end">{4}</text>)",
        Chart::left, Chart::right, chart.y(tick), Chart::left - 5, escaped(chart.label(tick)));
  }
  return svg +
         fmt::format(
             R"(<line class="limit" x1="{0}" x2="{1}" y1="{2:.1f}" y2="{2:.1f}"/><text class="bad" x="{0}" y="{2:.1f}" dx="4" dy="-4">{3}</text><text x="{4}" y="{5}" text-anchor="middle">{6}</text>)",
             Chart::left, Chart::right, chart.y(chart.limit),
             escaped(say("limit: {limit}", chart.label(chart.limit))),
             (Chart::left + Chart::right) / 2, Chart::bottom + 31, escaped(size_name));
}

std::string chart_series(const GrowthChart& chart, const GrowthSeries& series, std::size_t rank) {
  std::string line;
  std::string dots;
  for (const auto& point : series.points) {
    const auto value = point.*chart.measure;
    const bool returned = point.verdict == Verdict::ac;
    if (value <= 0 && chart.measure == &GrowthPoint::memory_mb) continue;
    const auto x = chart.x(static_cast<double>(point.size));
    if (returned) line += fmt::format("{:.1f},{:.1f} ", x, chart.y(value));
    dots +=
        fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" {}><title>{}, {}: {} {}</title></circle>)",
                    x, chart.y(value), returned ? R"(r="2")" : R"(r="4" class="stopped")",
                    escaped(shape_name(series.shape)), with_commas(point.size),
                    escaped(chart.label(value)), returned ? "" : code_of(point.verdict));
  }
  std::string projected;
  for (const auto& [size, time_ms] : chart.projection)
    projected += fmt::format("{:.1f},{:.1f} ", chart.x(size), chart.y(time_ms));
  if (rank == 0 && !projected.empty())
    dots.insert(0, fmt::format(R"(<polyline class="projected" points="{}"/>)", projected));
  return fmt::format(R"(<g class="{}" style="color:{}"><polyline points="{}"/>{}</g>)",
                     rank == 0 ? "worst" : "", shape_colour(rank), line, dots);
}

std::string chart_svg(const GrowthChart& chart, const GrowthResult& result) {
  auto svg = chart_frame(chart, size_name_of(result));
  const auto order = slowest_first(result);
  // The worst is drawn last, on top.
  for (auto rank = order.size(); rank-- > 0;) svg += chart_series(chart, *order[rank], rank);
  return fmt::format(
      R"(<div><h2>{0}</h2><svg viewBox="0 0 360 270" role="img" aria-label="{2}">{1}</svg></div>)",
      escaped(chart.title), svg, escaped(chart.description));
}

std::string growth_charts(const GrowthResult& result) {
  const auto megabytes = [](double amount) -> Message {
    return amount < 1e4 ? fmt::format("{:.0f} MB", amount)
                        : fmt::format("{:.0f} GB", amount / 1000);
  };
  const auto memory_limit = static_cast<double>(result.limits.memory_mb);
  const GrowthChart time{say("Time"),
                         say("Time against size, on log scales"),
                         size_axis(result),
                         time_axis(result),
                         &GrowthPoint::time_ms,
                         time_label,
                         result.limits.seconds * 1000,
                         projected_curve(result)};
  const GrowthChart memory{say("Memory"),
                           say("Memory against size, on log scales"),
                           size_axis(result),
                           {1, 2 * memory_limit},
                           &GrowthPoint::memory_mb,
                           megabytes,
                           memory_limit};
  std::string legend;
  std::size_t rank = 0;
  for (const auto* series : slowest_first(result)) {
    legend += fmt::format(R"(<span><b style="color:{}">●</b> {}</span> )", shape_colour(rank++),
                          escaped(shape_name(series->shape)));
  }
  return fmt::format(R"(<div class="plots">{}{}</div><p class="legend">{}</p>{})",
                     chart_svg(time, result), chart_svg(memory, result), legend,
                     element("p",
                             say("Both scales are logarithmic. A dashed line is projected. A ring "
                                 "is a call that failed or was stopped."),
                             "faint"));
}

std::string growth_table_html(const GrowthResult& result) {
  std::string html =
      element("h2", say("Measurements")) + R"(<div class="scroll"><table class="times">)";
  for (const auto& row : growth_rows(result, slowest_first(result))) {
    html += "<tr>";
    for (const auto& [text, tone] : row)
      html += fmt::format(R"(<td class="{}">{}</td>)", tone_class(tone), escaped(text));
    html += "</tr>\n";
  }
  return html + "</table></div>\n";
}

}  // namespace

std::string growth_html(const GrowthResult& result, const Problem& problem) {
  auto body = fmt::format(R"({}<h1>{}</h1><p class="faint">{}</p>)", growth_style,
                          escaped(problem.title), path_html(result.file));
  for (const auto& [text, tone] : growth_findings(result))
    body += fmt::format(R"(<p class="{}">{}</p>)", tone_class(tone), escaped(text));
  if (!result.compiled) body += fmt::format("<pre>{}</pre>", escaped(result.compiler_text));
  if (result.worst() != nullptr) body += growth_charts(result) + growth_table_html(result);
  return html_document(problem.title, body);
}

}  // namespace judge::report
