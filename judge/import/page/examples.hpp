// Reads a problem's examples, each cell by its parameter's type.
#pragma once

#include "import/page/example_table.hpp"
#include "import/page/page.hpp"
#include "model/problem.hpp"

namespace judge {

/// In a table, or else as lines of text. `names` are the parameters', if they are known.
ExampleTable find_examples(const Page& page, const Words& names);
/// Throws `Error`, with the row and the column.
std::vector<Case> read_examples(const ExampleTable& table, const Signature& signature);

}  // namespace judge
