#include "import/page/example_table.hpp"

#include <algorithm>

#include "import/korean/phrase.hpp"
#include "import/korean/vocabulary.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

using Columns = std::vector<std::size_t>;

std::string name_in_header(std::string_view header) {
  if (header.ends_with(')')) {
    const auto open = header.find('(');
    const auto before = name_in_header(trim(header.substr(0, std::min(open, header.size() - 1))));
    if (!before.empty() || open == std::string_view::npos) return before;
    header = header.substr(open + 1, header.size() - open - 2);
  }
  Phrase phrase(header);
  const auto name = phrase.name();
  return phrase.at_end() ? std::string(name) : "";
}

bool names_the_answer(const std::string& header) {
  return is_one_of(lowered(header), vocabulary::answer_headers) ||
         is_one_of(lowered(name_in_header(header)), vocabulary::answer_headers);
}

/// Each parameter's column, if the header names them all.
std::optional<Columns> columns_by_name(Words header, const Words& names) {
  std::ranges::transform(header, header.begin(), name_in_header);
  Columns columns;
  for (const auto& name : names) {
    auto found = std::ranges::find(header, name);
    if (found == header.end()) found = std::ranges::find(header, lowered(name), lowered);
    if (found == header.end()) return std::nullopt;
    columns.push_back(found - header.begin());
    found->clear();
  }
  return columns;
}

struct HeaderFit {
  Columns columns;  ///< Empty if the table does not fit.
  bool has_answer_header = false;
  bool is_named = false;
};

HeaderFit fit_of(const Words& header, const Words& names) {
  const auto named = names.empty() ? std::nullopt : columns_by_name(header, names);
  Columns rest;
  for (std::size_t i = 0; i < header.size(); ++i) {
    if (!named || std::ranges::count(*named, i) == 0) rest.push_back(i);
  }
  if (rest.size() > (named ? 1 : names.size() + 1))
    std::erase_if(rest,
                  [&](auto i) { return is_one_of(lowered(header[i]), vocabulary::extra_headers); });
  if (rest.empty()) return {};
  const auto marked =
      std::find_if(rest.rbegin(), rest.rend(), [&](auto i) { return names_the_answer(header[i]); });
  HeaderFit fit{.has_answer_header = marked != rest.rend(), .is_named = named.has_value()};
  const auto answer = fit.has_answer_header ? *marked : rest.back();
  std::erase(rest, answer);
  const bool has_any_name =
      std::ranges::any_of(rest, [&](auto i) { return !name_in_header(header[i]).empty(); });
  if (named ? fit.has_answer_header || rest.empty()
            : (names.empty() ? !rest.empty() && (has_any_name || fit.has_answer_header)
                             : fit.has_answer_header && rest.size() == names.size())) {
    fit.columns = named.value_or(rest);
    fit.columns.push_back(answer);
  }
  return fit;
}

/// Columns go by their order where the starter and the table name the parameters differently.
void require_same_order(const Words& header, const Columns& columns, const Words& names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto& name = header[columns[i]];
    if (name == names[i] || std::ranges::count(names, name) == 0) continue;
    fail(
        "the header, column {column}: `{name}` is not in the signature's order; name every column "
        "as its "
        "parameter",
        columns[i] + 1, name);
  }
}

/// Whether it has a row for each parameter and for the answer, and a column for an example.
bool is_upright(const Table& table) {
  const auto has_a_value = [&](const Words& row) { return row.size() == table.rows[0].size(); };
  return table.rows.size() > 2 && table.rows[0].size() > 1 &&
         is_one_of(lowered(table.rows[0][0]), vocabulary::name_headers) &&
         std::ranges::all_of(table.rows, has_a_value) && names_the_answer(table.rows.back()[0]);
}

/// Pasting runs a table's header into the rows of the one before it.
std::vector<Table> cut_at_repeated_headers(const Table& table) {
  std::vector<Table> pieces;
  for (const auto& row : table.rows) {
    if (row == table.rows[0]) pieces.push_back({table.offset});
    // What stands between two such tables is a heading or an explanation.
    const auto& rows = pieces.back().rows;
    if (rows.size() < 2 || rows.back().empty() || !names_the_answer(rows.back()[0]))
      pieces.back().rows.push_back(row);
  }
  return pieces;
}

/// With the upright tables turned, and joined into one.
std::vector<Table> with_examples_as_rows(const std::vector<Table>& tables) {
  std::vector<Table> turned;
  for (const auto& table : tables) {
    const auto pieces = cut_at_repeated_headers(table);
    if (!std::ranges::all_of(pieces, is_upright)) {
      turned.push_back(table);
      continue;
    }
    for (const auto& piece : pieces) {
      std::vector<Words> rows(piece.rows[0].size());
      for (auto row = piece.rows.begin() + 1; row != piece.rows.end(); ++row) {
        for (std::size_t i = 0; i < rows.size(); ++i) rows[i].push_back((*row)[i]);
      }
      if (turned.empty() || turned.back().rows[0] != rows[0])
        turned.push_back({piece.offset, {rows[0]}});
      turned.back().rows.insert(turned.back().rows.end(), rows.begin() + 1, rows.end());
    }
  }
  return turned;
}

}  // namespace

std::string ExampleTable::name_of(std::size_t column) const {
  return name_in_header(rows.front()[column]);
}

Words ExampleTable::cells_of(std::size_t column) const {
  Words cells;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    if (column < rows[row].size()) cells.push_back(rows[row][column]);
  }
  return cells;
}

ExampleTable choose_example_table(const std::vector<Table>& found, std::string_view text,
                                  const Words& names) {
  const auto tables = with_examples_as_rows(found);
  const auto heading = text.find("입출력 예");
  const auto fitness = [&](const Table& table) {
    const auto fit = fit_of(table.rows.front(), names);
    const bool is_below = heading < table.offset;
    return std::tuple(!fit.columns.empty() && (fit.has_answer_header || fit.is_named || is_below),
                      fit.has_answer_header, fit.is_named, is_below);
  };
  if (tables.empty() && names.empty())
    fail(
        "it has no table; paste one with tabs or | between the columns of the parameters and "
        "result");
  if (tables.empty())
    fail("it has no table; paste one with tabs or | between the columns {names} and result",
         join(names, ", "));
  const auto best = std::ranges::max_element(tables, {}, fitness);
  const auto line = line_at(text, best->offset);
  const auto& header = best->rows.front();
  if (!std::get<0>(fitness(*best))) {
    const auto shown = clip(printable(join(header, ", ")), 60);
    if (names.empty())
      fail(
          "the table at line {line} has the header `{header}`, but needs the columns of the "
          "parameters and result",
          line, shown);
    fail(
        "the table at line {line} has the header `{header}`, but needs the columns {names} and "
        "result",
        line, shown, join(names, ", "));
  }
  // Below the heading, a later table belongs to the explanation of the first.
  for (auto other = best + 1; other != tables.end() && heading > best->offset; ++other) {
    if (fitness(*other) == fitness(*best) && other->rows != best->rows)
      fail("the tables at lines {first} and {second} both fit; keep one", line,
           line_at(text, other->offset));
  }
  const auto fit = fit_of(header, names);
  if (!fit.is_named) require_same_order(header, fit.columns, names);
  if (best->rows.size() == 1) fail("the table has a header but no rows; paste the examples too");
  return {best->rows, fit.columns};
}

}  // namespace judge
