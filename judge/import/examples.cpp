#include "import/examples.hpp"

#include <algorithm>
#include <cctype>

#include "import/tables.hpp"
#include "store/json.hpp"
#include "syntax/literal.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

std::string lowered(std::string text) {
  for (auto& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// "150,000"
bool has_thousands_commas(std::string_view cell) {
  if (cell.starts_with('-')) cell.remove_prefix(1);
  const auto whole = cell.substr(0, cell.find('.'));
  for (std::size_t i = 0; i < whole.size(); ++i) {
    if ((whole.size() - i) % 4 == 0 ? i == 0 || whole[i] != ',' : !is_digit(whole[i])) return false;
  }
  return !whole.starts_with('0');
}

/// "[1,000, 2]" may be two numbers or three.
bool has_doubtful_comma(std::string_view cell) {
  for (std::size_t i = 1; i + 2 < cell.size(); ++i) {
    if (cell[i] == ',' && is_digit(cell[i - 1]) && cell[i + 1] == '0' && is_digit(cell[i + 2]))
      return true;
  }
  return false;
}

void take_bare_words_as_strings(Value& value) {
  if (const auto* word = value.as<Foreign>();
      word != nullptr && !contains(word->text, "...") && !contains(word->text, "…")) {
    value.data = std::string(word->text);
  } else if (auto* list = std::get_if<List>(&value.data)) {
    std::ranges::for_each(*list, take_bare_words_as_strings);
  }
}

/// A spreadsheet saves `["a"]` as `"[""a""]"`.
std::string without_spreadsheet_quotes(const std::string& cell) {
  if (cell.size() < 4 || !cell.starts_with('"') || !cell.ends_with('"')) return cell;
  const auto inner = cell.substr(1, cell.size() - 2);
  const bool all_doubled = contains(inner, "\"") && !contains(replace_all(inner, "\"\"", ""), "\"");
  return all_doubled ? replace_all(inner, "\"\"", "\"") : cell;
}

/// Throws the cause alone.
Value read_cell(std::string cell, Type type, const std::string& name) {
  if (cell.empty())
    fail("the cell is empty{}",
         type == Type{Scalar::string} ? R"(; write "" for an empty string)" : "");
  const bool of_strings = type.scalar == Scalar::string;
  if (of_strings && !contains(cell, "\""))
    cell = replace_all(replace_all(cell, "“", "\""), "”", "\"");
  if (of_strings && type.depth == 0 && !cell.starts_with('"') && !cell.starts_with('\''))
    return {cell};
  if (type.scalar == Scalar::boolean) cell = lowered(cell);
  if (type.is_number()) {
    cell = replace_all(cell, "−", "-");
    if (type.depth == 0 && has_thousands_commas(cell)) cell = replace_all(cell, ",", "");
    if (has_doubtful_comma(cell))
      fail("a comma may part numbers or thousands; remove those within numbers");
  }
  auto value = parse_literal(cell);
  if (!value)
    fail("cannot read `{}` as {}; write it as JSON", clip(printable(cell), 40), spell(type));
  if (of_strings) take_bare_words_as_strings(*value);
  if (const auto cause = conform(*value, type, name)) fail("{}", *cause);
  if (first_non_utf8(to_text(*value))) fail("an escape in it is half a character");
  return *value;
}

bool ends_with_result(const Words& header) {
  const auto last = header.empty() ? "" : lowered(header.back());
  return last == "result" || last == "return" || last == "answer" || last == "results";
}

/// Each parameter's column, if the header names them all.
std::optional<std::vector<std::size_t>> columns_by_name(Words header, const Words& names) {
  if (header.size() != names.size() + 1) return std::nullopt;
  header.pop_back();
  std::vector<std::size_t> columns;
  for (const auto& name : names) {
    auto found = std::ranges::find(header, name);
    if (found == header.end()) found = std::ranges::find(header, lowered(name), lowered);
    if (found == header.end()) return std::nullopt;
    columns.push_back(found - header.begin());
    found->clear();
  }
  return columns;
}

/// By name, or else in order, as where the starter and the table name the parameters differently.
std::vector<std::size_t> columns_of(const Words& header, const Words& names) {
  if (auto columns = columns_by_name(header, names)) return *columns;
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (header[i] != names[i] && std::ranges::count(names, header[i]) > 0) {
      fail(
          "the header, column {}: `{}` is not in the signature's order; name every column as its "
          "parameter",
          i + 1, header[i]);
    }
    columns.push_back(i);
  }
  return columns;
}

const Table& choose_table(const std::vector<Table>& tables, std::string_view text,
                          const Words& names) {
  const auto heading = text.find("입출력 예");
  const auto fitness = [&](const Table& table) {
    const auto& header = table.rows.front();
    const bool named = columns_by_name(header, names).has_value();
    return std::tuple(named || (ends_with_result(header) && header.size() == names.size() + 1),
                      ends_with_result(header), named, heading < table.offset);
  };
  const auto wanted = fmt::format("{} and result", join(names, ", "));
  if (tables.empty())
    fail("it has no table; paste one with tabs or | between the columns {}", wanted);
  const auto best = std::ranges::max_element(tables, {}, fitness);
  const auto line = line_at(text, best->offset);
  if (!std::get<0>(fitness(*best))) {
    fail("the table at line {} has the header `{}`, but needs the columns {}", line,
         clip(printable(join(best->rows.front(), ", ")), 60), wanted);
  }
  // Below the heading, a later table belongs to the explanation of the first.
  for (auto other = best + 1; other != tables.end() && heading > best->offset; ++other) {
    if (fitness(*other) == fitness(*best) && other->rows != best->rows) {
      fail("the tables at lines {} and {} both fit; keep one", line, line_at(text, other->offset));
    }
  }
  return *best;
}

Case read_row(const Table& table, std::size_t number, const std::vector<std::size_t>& columns,
              const Signature& signature) {
  const auto& header = table.rows.front();
  const auto& row = table.rows[number];
  if (row.size() != header.size()) {
    fail("row {}, column {}: the row has {} where the header has {}; check its separators", number,
         std::min(row.size(), header.size()) + 1, counted(row.size(), "cell"), header.size());
  }
  const auto read = [&](std::size_t column, Type type) {
    try {
      return read_cell(without_spreadsheet_quotes(row[column]), type, header[column]);
    } catch (const Error& error) {
      fail("row {}, column {} ({}): {}", number, column + 1, header[column], error.what());
    }
  };
  Case example{.name = fmt::format("example-{}", number), .tags = {"example"}};
  for (const auto column : columns)
    example.input.push_back(read(column, signature.parameters[example.input.size()].type));
  example.expected = read(columns.size(), signature.result);
  return example;
}

}  // namespace

std::vector<Case> parse_examples(std::string_view text, const std::string& name,
                                 const Signature& signature) {
  require_utf8(text, name);
  const auto lines = replace_all(replace_all(without_bom(text), "\r\n", "\n"), "\r", "\n");
  try {
    const auto names = parameter_names(signature);
    const auto tables = find_tables(lines);
    const auto& table = choose_table(tables, lines, names);
    const auto columns = columns_of(table.rows.front(), names);
    if (table.rows.size() == 1) fail("the table has a header but no rows; paste the examples too");
    std::vector<Case> examples;
    for (std::size_t number = 1; number < table.rows.size(); ++number)
      examples.push_back(read_row(table, number, columns, signature));
    return examples;
  } catch (const Error& error) {
    fail("{}: {}", name, error.what());
  }
}

}  // namespace judge
