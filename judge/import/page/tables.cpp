#include "import/page/tables.hpp"

#include <algorithm>

#include "import/page/html.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

constexpr std::ptrdiff_t most_tags = 4000;
constexpr std::size_t longest_paragraph = 16 << 10;

Words markdown_cells(std::string_view line) {
  line = trim(line);
  if (line.starts_with('|')) line.remove_prefix(1);
  Words cells(1);
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '\\' && i + 1 < line.size() && contains("|[]*_", line.substr(i + 1, 1))) {
      cells.back() += line[++i];
    } else if (line[i] != '|') {
      cells.back() += line[i];
    } else if (i + 1 < line.size()) {
      cells.emplace_back();
    }
  }
  for (auto& cell : cells) {
    cell = tidy(cell);
    if (cell.size() > 1 && cell.starts_with('`') && cell.ends_with('`'))
      cell = cell.substr(1, cell.size() - 2);
    cell = decode_entities(cell);
  }
  return cells;
}

/// The site shows some tables as a bare header, and their rows as a paragraph of Markdown.
void add_rows_that_follow(std::string_view text, Table& table) {
  const auto paragraph = trim(text.substr(0, text.find("</p>")));
  if (!paragraph.starts_with("<p>|")) return;
  for (const auto& line : read_html(paragraph).lines) {
    if (!tidy(line).empty()) table.rows.push_back(markdown_cells(line));
  }
}

void find_html_tables(std::string_view text, std::vector<Table>& tables) {
  constexpr std::string_view closer = "</table>";
  for (auto start = text.find("<table"); start < text.size();) {
    const auto end = text.find(closer, start);
    const auto html = text.substr(start, end - start);
    if (std::ranges::count(html, '<') > most_tags) {
      fail("the table at line {line} has more than the limit of {most} tags; paste fewer rows",
           line_at(text, start), most_tags);
    }
    Table table{start, read_html_table(html)};
    if (table.rows.size() == 1 && end < text.size())
      add_rows_that_follow(text.substr(end + closer.size(), longest_paragraph), table);
    if (!table.rows.empty()) tables.push_back(std::move(table));
    start = text.find("<table", end);
  }
}

Words tabbed_cells(std::string_view line) {
  Words cells;
  for (const auto cell : split(line, '\t')) cells.push_back(tidy(cell));
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

bool is_markdown_rule(std::string_view line) {
  return contains(line, "|") && contains(line, "-") &&
         line.find_first_not_of("|-: \t\r") == std::string_view::npos;
}

/// Where the site could not render a Markdown table, it shows the lines in paragraphs.
std::string_view without_paragraph_tags(std::string_view line) {
  if (line.starts_with("<p>|")) line.remove_prefix(line.find('|'));
  const auto row = trim(line);
  const bool has_tag = row.starts_with('|') && (row.ends_with("<br>") || row.ends_with("</p>"));
  return has_tag ? row.substr(0, row.rfind('<')) : line;
}

void find_text_tables(std::string_view text, std::vector<Table>& tables) {
  auto lines = split(text, '\n');
  std::ranges::transform(lines, lines.begin(), without_paragraph_tags);
  // Pasting often doubles the line ends, so a blank line does not end a table.
  std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
  for (std::size_t i = 0; i < lines.size();) {
    const bool markdown = i + 1 < lines.size() && is_markdown_rule(lines[i + 1]);
    const auto header = lines[i];
    i += markdown ? 2 : 1;
    if (!markdown && !contains(trim(header), "\t")) continue;
    const auto cells_of = markdown ? markdown_cells : tabbed_cells;
    Table table{static_cast<std::size_t>(header.data() - text.data()), {cells_of(header)}};
    const auto is_row = [&](std::size_t at) {
      if (at + 1 < lines.size() && is_markdown_rule(lines[at + 1])) return false;
      if (markdown) return contains(lines[at], "|");
      // A row that lost its tabs must be refused, not passed over with all that follows it.
      const auto line = trim(lines[at]);
      return contains(lines[at], "\t") || contains("|[\"-0123456789", line.substr(0, 1)) ||
             (at + 1 < lines.size() && contains(lines[at + 1], "\t") && !contains(line, "입출력"));
    };
    for (; i < lines.size() && is_row(i); ++i)
      table.rows.push_back(trim(lines[i]).starts_with('|') ? markdown_cells(lines[i])
                                                           : cells_of(lines[i]));
    tables.push_back(std::move(table));
  }
}

}  // namespace

std::vector<Table> find_tables(std::string_view text) {
  std::vector<Table> tables;
  find_html_tables(text, tables);
  find_text_tables(text, tables);
  std::ranges::sort(tables, {}, &Table::offset);
  return tables;
}

}  // namespace judge
