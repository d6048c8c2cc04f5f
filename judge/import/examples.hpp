// Reads a problem's examples, each cell by its parameter's type.
#pragma once

#include "import/example_table.hpp"
#include "import/page.hpp"
#include "model/problem.hpp"

namespace judge {

constexpr std::size_t most_examples_mb = 1;

/// Throws `Error`, with `name`, the row and the column, where anything is uncertain.
std::vector<Case> parse_examples(std::string_view text, const std::string& name,
                                 const Signature& signature);

/// In a table, or else as lines of text. `names` are the parameters', if they are known.
ExampleTable find_examples(const Page& page, const Words& names);
/// Throws `Error`, with the row and the column.
std::vector<Case> read_examples(const ExampleTable& table, const Signature& signature);

}  // namespace judge
