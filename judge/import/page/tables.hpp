// Finds the tables in pasted text: HTML, Markdown, or tab-separated.
#pragma once

#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace judge {

struct Table {
  std::size_t offset = 0;   ///< Where it begins in the text.
  std::vector<Words> rows;  ///< The first is the header. There is at least that one.
};

/// In the order of the text, which must be UTF-8.
std::vector<Table> find_tables(std::string_view text);

}  // namespace judge
