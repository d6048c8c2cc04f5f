// Finds the examples among a page's tables, and tells what each column holds.
#pragma once

#include "import/page/tables.hpp"

namespace judge {

struct ExampleTable {
  std::vector<Words> rows;           ///< The first is the header.
  std::vector<std::size_t> columns;  ///< Each parameter's, and then the answer's.

  /// What the page calls a column: `size` for "크기(size)". Empty if it has no such name.
  [[nodiscard]] std::string name_of(std::size_t column) const;
  /// Below the header, of the rows that are long enough.
  [[nodiscard]] Words cells_of(std::size_t column) const;
};

/// `names` are the parameters', or empty if they are not known. Throws `Error` if no table fits,
/// or two do.
ExampleTable choose_example_table(const std::vector<Table>& found, std::string_view text,
                                  const Words& names);

}  // namespace judge
