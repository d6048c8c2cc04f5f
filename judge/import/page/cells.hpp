// The cells of an example table.
#pragma once

#include "model/type.hpp"
#include "text/text.hpp"

namespace judge {

/// Throws `Error`, with the cause alone, where anything is uncertain.
Value read_cell(std::string cell, Type type, const std::string& name);
bool can_be_read_as(const Words& cells, Type type);
/// The narrowest type that all of a column's cells can be read as.
Type guess_type(const Words& cells);

}  // namespace judge
