#include "import/page/cells.hpp"

#include <algorithm>

#include "import/korean/phrase.hpp"
#include "syntax/literal.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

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

int depth_of(const Value& value) {
  const auto* list = value.as<List>();
  if (list == nullptr) return 0;
  int deepest = 0;
  for (const auto& item : *list) deepest = std::max(deepest, depth_of(item));
  return deepest + 1;
}

}  // namespace

Value read_cell(std::string cell, Type type, const std::string& name) {
  cell = without_spreadsheet_quotes(cell);
  if (cell.empty() && type == Type{Scalar::string})
    fail(R"(the cell is empty; write "" for an empty string)");
  if (cell.empty()) fail("the cell is empty");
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
    fail("cannot read `{cell}` as {type}; write it as JSON", clip(printable(cell), 40),
         spell(type));
  if (of_strings) take_bare_words_as_strings(*value);
  if (const auto cause = conform(*value, type, name)) throw Error(*cause);
  if (first_non_utf8(to_text(*value))) fail("an escape in it is half a character");
  return *value;
}

bool can_be_read_as(const Words& cells, Type type) {
  try {
    for (const auto& cell : cells) read_cell(cell, type, "");
    return true;
  } catch (const Error&) {
    return false;
  }
}

Type guess_type(const Words& cells) {
  constexpr int deepest = 3;
  int depth = 0;
  bool has_fraction = false;
  for (const auto& cell : cells) {
    const auto bare = without_spreadsheet_quotes(cell);
    if (bare.size() > 1 && bare[0] == '0' && is_digit(bare[1])) return {Scalar::string};
    const auto value = parse_literal(bare);
    // A list that cannot be read must be refused as one, not pass for a bare string.
    depth = std::max(depth, value ? depth_of(*value) : static_cast<int>(bare.starts_with('[')));
    has_fraction |= contains(bare, ".");
  }
  depth = std::min(depth, deepest);
  for (const auto scalar : {Scalar::int32, Scalar::int64, Scalar::real, Scalar::boolean}) {
    const Type type{scalar, depth};
    if ((type.is_integer() && has_fraction) || (scalar == Scalar::real && !has_fraction)) continue;
    if (can_be_read_as(cells, type)) return type;
  }
  // Numbers that are written doubtfully are still numbers.
  const auto is_numeric = [](const std::string& cell) {
    return cell.find_first_not_of("0123456789[],-^. ") == std::string::npos;
  };
  const bool doubtful =
      depth > 0 || std::ranges::any_of(cells, [](const auto& cell) { return contains(cell, "^"); });
  return {doubtful && std::ranges::all_of(cells, is_numeric) ? Scalar::int32 : Scalar::string,
          depth};
}

}  // namespace judge
