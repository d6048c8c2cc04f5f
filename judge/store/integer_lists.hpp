// The one kind of JSON value that is large in practice, read straight into canonical text. As a
// tree, it would take ten times the time and five times the memory.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/type.hpp"

namespace judge {

struct IntegerList {
  std::string text;
  Type type;               ///< The narrowest that holds it.
  std::size_t values = 0;  ///< Its numbers and lists.
  std::size_t bytes = 0;   ///< That it took in the JSON.
  int line_ends = 0;

  [[nodiscard]] bool fits(Type wanted) const {
    return wanted == type || wanted == Type{Scalar::int64, type.depth};
  }
};

/// Reads the list with which `json` begins. Empty unless that is valid, holds only integers and
/// lists, and has all its integers at one depth. Comments and integers of 19 digits are left out
/// too.
std::optional<IntegerList> read_integer_list(std::string_view json);

}  // namespace judge
