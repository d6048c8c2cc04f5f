#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/type.hpp"

namespace judge {

/// The one kind of value that is large in practice, as canonical text. As a tree, it would take ten
/// times the time and five times the memory.
struct IntegerList {
  std::string text;
  Type type;  ///< The narrowest that holds it.

  // Of the JSON that it came from.
  std::size_t bytes = 0;
  int line_ends = 0;
  std::size_t inner_values = 0;
};

/// Of the list that `json` begins with. Empty unless it has only integers of up to 18 digits, all
/// at its deepest level, and no comment.
std::optional<IntegerList> read_integer_list(std::string_view json);

}  // namespace judge
