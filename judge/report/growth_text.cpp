#include "report/growth_text.hpp"

#include <algorithm>
#include <cmath>

#include "model/shape_name.hpp"
#include "report/growth_parts.hpp"
#include "report/run_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

std::string growth_table(const GrowthResult& result, const Screen& screen) {
  const auto too_wide = [&](const std::vector<std::vector<Cell>>& rows) {
    const auto text = Screen{false, 1000, screen.korean}.table(rows, "");
    return display_width(text.substr(0, text.find('\n'))) > screen.width;
  };
  auto shown = slowest_first(result);
  Messages hidden;
  while (shown.size() > 1 && too_wide(growth_rows(result, shown))) {
    hidden.insert(hidden.begin(), shape_name(shown.back()->shape));
    shown.pop_back();
  }
  auto table = screen.table(growth_rows(result, shown), "");
  if (hidden.empty()) return table;
  return table +
         screen.paragraph(say("Also timed: {shapes}.", joined(hidden, ", ")), 0, Tone::faint);
}

/// Sizes under the plot's columns, as many as have room.
std::string size_labels(const LogAxis& sizes, std::size_t margin, std::size_t columns) {
  std::string line;
  for (const auto tick : sizes.ticks(7)) {
    const auto label = size_label(tick);
    const auto column = margin + std::lround(sizes.place(tick) * static_cast<double>(columns - 1));
    const auto start = std::min(column - (label.size() / 2), margin + columns - label.size());
    if (start > line.size()) line.append(start - line.size(), ' ').append(label);
  }
  return line;
}

std::string growth_plot(const GrowthResult& result, const GrowthSeries& worst,
                        const Screen& screen) {
  constexpr std::size_t margin = 10;

  const auto columns = std::clamp<std::size_t>(screen.width, 30, 76) - margin - 1;
  const auto sizes = size_axis(result);
  const auto times = time_axis(result);
  // The same number of rows for each power of ten.
  const auto decades = times.ticks(100).size() - 1;
  const auto height = (decades * std::max<std::size_t>(1, 14 / decades)) + 1;
  const auto row_of = [&](double time_ms) {
    return std::lround((1 - times.place(time_ms)) * static_cast<double>(height - 1));
  };
  std::vector grid(height, std::vector(columns, Cell{" "}));
  const auto mark = [&](double size, double time_ms, const Cell& cell) {
    grid[row_of(time_ms)][std::lround(sizes.place(size) * static_cast<double>(columns - 1))] = cell;
  };
  const auto limit_ms = result.limits.seconds * 1000;
  std::ranges::fill(grid[row_of(limit_ms)], Cell{"-", Tone::warning});
  const auto projection = projected_curve(result);
  for (const auto& [size, time_ms] : projection) mark(size, time_ms, {".", Tone::faint});
  for (const auto& point : worst.points) {
    mark(
        static_cast<double>(point.size), point.time_ms,
        point.verdict == Verdict::ac ? Cell{"*", Tone::strong} : Cell{"x", tone_of(point.verdict)});
  }
  Words labels(height);
  for (const auto tick : times.ticks(100)) labels[row_of(tick)] = screen.text_of(time_label(tick));
  labels[row_of(limit_ms)] = screen.text_of(time_label(limit_ms));

  std::string text;
  for (std::size_t row = 0; row < height; ++row) {
    const auto padding = margin - 2 - std::min(margin - 2, display_width(labels[row]));
    text += screen.paint(std::string(padding, ' ') + labels[row] + " |", Tone::faint);
    while (!grid[row].empty() && grid[row].back().text.english() == " ") grid[row].pop_back();
    for (const auto& cell : grid[row]) text += screen.paint(cell.text, cell.tone);
    text += '\n';
  }
  const auto axis = std::string(margin - 1, ' ') + '+' + std::string(columns, '-');
  Messages keys{"* " + shape_name(worst.shape)};
  if (worst.points.back().verdict != Verdict::ac) keys.push_back(say("x stopped"));
  if (!projection.empty()) keys.push_back(say("... projected"));
  keys.push_back(say("--- limit"));
  const auto legend = say("Log scales. {keys}", joined(keys, ", "));
  return text + screen.paint(axis, Tone::faint) + '\n' +
         screen.paint(size_labels(sizes, margin, columns), Tone::faint) + '\n' +
         screen.paragraph(legend, margin, Tone::faint);
}

}  // namespace

std::string growth_text(const GrowthResult& result, const Screen& screen) {
  auto text = compiler_text(result.compiler_text, result.compiled, screen);
  if (const auto* worst = result.worst())
    text += growth_table(result, screen) + '\n' + growth_plot(result, *worst, screen) + '\n';
  for (const auto& [finding, tone] : growth_findings(result))
    text += screen.paragraph(finding, 0, tone);
  return text;
}

}  // namespace judge::report
