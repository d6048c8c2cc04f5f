// Finds the fields of a parameter's strings: the examples show them, and the page names them.
#pragma once

#include "import/facts/layout.hpp"

namespace judge {

/// Adds the parameter's parts to the layout, if its examples have a format. `lines` are the
/// statement's, with the usual signs.
void find_format(std::size_t parameter, const Words& lines, Layout& layout);

}  // namespace judge
