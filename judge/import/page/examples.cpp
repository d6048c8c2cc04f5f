#include "import/page/examples.hpp"

#include <algorithm>

#include "import/korean/phrase.hpp"
#include "import/page/cells.hpp"
#include "import/page/example_lines.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

Case read_row(const ExampleTable& table, std::size_t number, const Signature& signature) {
  const auto& header = table.rows.front();
  const auto& row = table.rows[number];
  if (row.size() != header.size()) {
    throw Error(say_n(row.size(),
                      "row {row}, column {column}: the row has {count} cell where the header has "
                      "{wanted}; check its separators",
                      "row {row}, column {column}: the row has {count} cells where the header has "
                      "{wanted}; check its separators",
                      number, std::min(row.size(), header.size()) + 1, header.size()));
  }
  const auto read = [&](std::size_t column, Type type) {
    const auto name = clip(printable(header[column]), 40);
    try {
      return read_cell(row[column], type, name);
    } catch (const Error& error) {
      fail("row {row}, column {column} ({name}): {cause}", number, column + 1, name,
           message_of(error));
    }
  };
  Case example{.name = fmt::format("example-{}", number), .tags = {"example"}};
  List input;
  for (const auto& parameter : signature.parameters)
    input.push_back(read(table.columns[input.size()], parameter.type));
  example.input = std::move(input);
  example.expected = read(table.columns.back(), signature.result);
  return example;
}

/// The first name in the constraints, which is that of the only parameter.
Words first_name_in(const Words& lines) {
  for (const auto& line : lines) {
    for (const auto& word : words(line)) {
      Phrase phrase(word);
      const auto name = phrase.name();
      if ((name.size() > 1 || (name.size() == 1 && phrase.sees("의|은|는"))) && name != "solution")
        return {std::string(name)};
    }
  }
  return {};
}

}  // namespace

ExampleTable find_examples(const Page& page, const Words& names) {
  try {
    return choose_example_table(find_tables(page.text), page.text, names);
  } catch (const Error&) {
    auto table =
        examples_in_lines(page.examples, names.empty() ? first_name_in(page.constraints) : names);
    if (table.rows.empty() || (!names.empty() && table.columns.size() != names.size() + 1)) throw;
    return table;
  }
}

std::vector<Case> read_examples(const ExampleTable& table, const Signature& signature) {
  std::vector<Case> examples;
  for (std::size_t number = 1; number < table.rows.size(); ++number)
    examples.push_back(read_row(table, number, signature));
  return examples;
}

}  // namespace judge
