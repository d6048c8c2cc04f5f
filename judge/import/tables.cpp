#include "import/tables.hpp"

#include <gumbo.h>

#include <algorithm>
#include <memory>
#include <span>

#include "text/error.hpp"

namespace judge {
namespace {

constexpr std::ptrdiff_t most_tags = 4000;

std::string tidy(std::string_view cell) {
  return std::string(trim(replace_all(cell, "\u00A0", " ")));
}

void collect_rows(const GumboNode& node, std::vector<Words>& rows, bool in_cell) {
  if (node.type != GUMBO_NODE_ELEMENT) {
    if (in_cell && (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE))
      rows.back().back() += node.v.text.text;
    return;
  }
  const auto& element = node.v.element;
  const bool is_cell =
      !in_cell && !rows.empty() && (element.tag == GUMBO_TAG_TD || element.tag == GUMBO_TAG_TH);
  if (!in_cell && element.tag == GUMBO_TAG_TR) rows.emplace_back();
  if (is_cell) rows.back().emplace_back();
  if (in_cell && element.tag == GUMBO_TAG_BR) rows.back().back() += ' ';
  // 10<sup>9</sup> must not be read as 109.
  if (in_cell && element.tag == GUMBO_TAG_SUP) rows.back().back() += '^';
  for (const void* child : std::span(element.children.data, element.children.length)) {
    collect_rows(*static_cast<const GumboNode*>(child), rows, in_cell || is_cell);
  }
  if (is_cell) rows.back().back() = tidy(rows.back().back());
}

void find_html_tables(std::string_view text, std::vector<Table>& tables) {
  for (auto start = text.find("<table"); start < text.size();) {
    const auto end = text.find("</table>", start);
    const auto html = text.substr(start, end - start);
    if (std::ranges::count(html, '<') > most_tags) {
      fail("the table at line {} has more than the limit of {} tags; paste fewer rows",
           line_at(text, start), most_tags);
    }
    auto options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&options](GumboOutput* output) {
      gumbo_destroy_output(&options, output);
    };
    const std::unique_ptr<GumboOutput, decltype(destroy)> parsed(
        gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
    Table table{start};
    collect_rows(*parsed->root, table.rows, false);
    if (!table.rows.empty()) tables.push_back(std::move(table));
    start = text.find("<table", end);
  }
}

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
  }
  return cells;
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

void find_text_tables(std::string_view text, std::vector<Table>& tables) {
  auto lines = split(text, '\n');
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
      return contains(lines[at], "\t") || contains("[\"-0123456789", line.substr(0, 1)) ||
             (at + 1 < lines.size() && contains(lines[at + 1], "\t") && !contains(line, "입출력"));
    };
    for (; i < lines.size() && is_row(i); ++i) table.rows.push_back(cells_of(lines[i]));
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
