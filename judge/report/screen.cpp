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

std::vector<std::size_t> column_widths(const std::vector<Words>& rows, std::string_view alignment,
                                       std::size_t room, std::size_t gap) {
  constexpr std::size_t narrowest = 12;
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], std::min(room, display_width(row[i])));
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

Message verdict_name(Verdict verdict) {
  return Message(code_of(verdict)) + " (" + meaning_of(verdict) + ")";
}

std::string short_code_of(Verdict verdict) {
  return std::string(verdict == Verdict::incomplete ? "AC?" : code_of(verdict));
}

std::string Screen::paint(const Message& text, Tone tone) const {
  constexpr std::array codes{"", "32", "31", "33", "2", "1"};
  if (!colour || tone == Tone::plain) return printable(text_of(text));
  return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(tone)),
                     printable(text_of(text)));
}

std::string Screen::paragraph(const Message& text, std::size_t indent, Tone tone) const {
  std::string lines;
  std::string line;
  const auto end_line = [&] {
    lines += std::string(indent, ' ') + paint(std::exchange(line, ""), tone) + '\n';
  };
  const auto safe = printable(text_of(text));
  for (const auto word : split(safe, ' ')) {
    if (!line.empty() && indent + display_width(line) + 1 + display_width(word) > width) end_line();
    line.append(line.empty() ? "" : " ").append(word);
  }
  if (!line.empty()) end_line();
  return lines;
}

std::string Screen::note(const Message& text) const {
  const auto lines = printable_lines(trim(text_of(text))) + '\n';
  const auto end = lines.find('\n');
  return paragraph(lines.substr(0, end)) + lines.substr(end + 1);
}

std::string Screen::offer(const Message& text, std::string_view command) const {
  return paragraph(text) + "    " + printable(command) + '\n';
}

std::string Screen::excerpt(const Message& text, std::size_t most, std::string_view prefix) const {
  const auto safe = printable_lines(text_of(text));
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
  std::vector<Words> texts;
  for (const auto& row : rows) {
    texts.emplace_back();
    for (const auto& cell : row) texts.back().push_back(printable(text_of(cell.text)));
  }
  const auto widths = column_widths(texts, alignment, width - indent, gap);
  std::string lines;
  for (const auto& row : rows) {
    std::size_t pending_spaces = indent;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const char align = i < alignment.size() ? alignment[i] : 'r';
      const auto& whole = texts[&row - rows.data()][i];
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

std::vector<Cell> headings(const Messages& titles) {
  std::vector<Cell> cells;
  for (const auto& title : titles) cells.push_back({title, Tone::faint});
  return cells;
}

Message clipped(const Message& message, std::size_t width) {
  return {clip(message.english(), width), clip(message.korean(), width)};
}

Message sentences(Messages all) {
  std::erase_if(all, [](const Message& one) { return one.empty(); });
  return joined(all, " ");
}

std::string format_time(double milliseconds) {
  return milliseconds < 1000 ? fmt::format("{:.2f} ms", milliseconds)
                             : fmt::format("{:.2f} s", milliseconds / 1000);
}

std::string format_memory(double megabytes) { return fmt::format("{:.1f} MB", megabytes); }

Message format_duration(double seconds) {
  const auto whole = static_cast<long>(seconds);
  if (seconds < 60) return say("{seconds} s", fmt::format("{:.1f}", seconds));
  if (seconds < 3600) return say("{minutes} min {seconds} s", whole / 60, whole % 60);
  return say("{hours} h {minutes} min", whole / 3600, whole % 3600 / 60);
}

}  // namespace judge::report
