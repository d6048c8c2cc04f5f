// Reads a problem's example table, each cell by its parameter's type.
#pragma once

#include "model/problem.hpp"

namespace judge {

constexpr std::size_t most_examples_mb = 1;

/// Throws `Error`, with `name`, the row and the column, where anything is uncertain.
std::vector<Case> parse_examples(std::string_view text, const std::string& name,
                                 const Signature& signature);

}  // namespace judge
