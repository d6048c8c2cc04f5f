#include "report/screen.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "text/format.hpp"

namespace judge::report {
namespace {

std::string clip_start(const std::string& text, std::size_t width) {
  if (display_width(text) <= width) return text;
  auto letters = characters(text);
  std::ranges::reverse(letters);
  letters = characters(clip(join(letters, ""), width));
  std::ranges::reverse(letters);
  return join(letters, "");
}

std::vector<std::size_t> column_widths(const std::vector<std::vector<Cell>>& rows,
                                       std::string_view alignment, std::size_t room,
                                       std::size_t gap) {
  constexpr std::size_t narrowest = 12;
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], std::min(room, display_width(printable(row[i].text))));
  }
  for (auto total = std::reduce(widths.begin(), widths.end(), gap * widths.size());
       total > room + gap; --total) {
    std::size_t* widest = nullptr;
    for (std::size_t i = 0; i < std::min(widths.size(), alignment.size()); ++i) {
      const bool may_shrink = (alignment[i] == 'L' || alignment[i] == 'E') && widths[i] > narrowest;
      if (may_shrink && (widest == nullptr || widths[i] > *widest)) widest = &widths[i];
    }
    if (widest == nullptr) break;
    --*widest;
  }
  return widths;
}

}  // namespace

Tone tone_of(Verdict verdict) {
  if (verdict == Verdict::ac) return Tone::good;
  if (verdict == Verdict::skip) return Tone::faint;
  return verdict == Verdict::incomplete ? Tone::warning : Tone::bad;
}

const char* mark_of(Verdict verdict) {
  if (verdict == Verdict::ac) return "✓";
  if (verdict == Verdict::skip) return "·";
  return verdict == Verdict::incomplete ? "?" : "✗";
}

std::string short_code_of(Verdict verdict) {
  return std::string(verdict == Verdict::incomplete ? "AC?" : code_of(verdict));
}

std::string Screen::paint(std::string_view text, Tone tone) const {
  constexpr std::array codes{"", "32", "31", "33", "2", "1"};
  if (!colour || tone == Tone::plain) return printable(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(tone)),
                     printable(text));
}

std::string Screen::paragraph(std::string_view text, std::size_t indent, Tone tone) const {
  std::string lines;
  std::string line;
  const auto end_line = [&] {
    lines += std::string(indent, ' ') + paint(std::exchange(line, ""), tone) + '\n';
  };
  const auto safe = printable(text);
  for (const auto word : split(safe, ' ')) {
    if (!line.empty() && indent + display_width(line) + 1 + display_width(word) > width) end_line();
    line.append(line.empty() ? "" : " ").append(word);
  }
  if (!line.empty()) end_line();
  return lines;
}

std::string Screen::excerpt(std::string_view text, std::size_t most,
                            std::string_view prefix) const {
  const auto safe = printable_lines(text);
  const auto lines = split(safe, '\n');
  const auto hidden = lines.size() > most ? lines.size() - most + 1 : 0;
  std::string shown;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool at_gap = hidden > 0 && i == most / 2;
    shown += paint(prefix, Tone::faint) +
             (at_gap ? "…" : clip(lines[i], width - display_width(prefix))) + '\n';
    if (at_gap) i += hidden - 1;
  }
  return shown;
}

std::string Screen::table(const std::vector<std::vector<Cell>>& rows, std::string_view alignment,
                          std::size_t indent, std::size_t gap) const {
  const auto widths = column_widths(rows, alignment, width - indent, gap);
  std::string lines;
  for (const auto& row : rows) {
    std::size_t pending_spaces = indent;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const char align = i < alignment.size() ? alignment[i] : 'r';
      const auto whole = printable(row[i].text);
      const auto text = align == 'E' ? clip_start(whole, widths[i]) : clip(whole, widths[i]);
      const auto padding = widths[i] - display_width(text);
      if (align == 'r') pending_spaces += padding;
      if (!text.empty())
        lines += std::string(std::exchange(pending_spaces, 0), ' ') + paint(text, row[i].tone);
      pending_spaces += gap + (align == 'r' ? 0 : padding);
    }
    lines += '\n';
  }
  return lines;
}

std::string format_time(double milliseconds) {
  return milliseconds < 1000 ? fmt::format("{:.2f} ms", milliseconds)
                             : fmt::format("{:.2f} s", milliseconds / 1000);
}

std::string format_memory(double megabytes) { return fmt::format("{:.1f} MB", megabytes); }

std::string format_duration(double seconds) {
  const auto whole = static_cast<long>(seconds);
  if (seconds < 60) return fmt::format("{:.1f} s", seconds);
  if (seconds < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole % 3600 / 60);
}

}  // namespace judge::report
