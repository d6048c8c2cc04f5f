// Examples that a page gives in lines of text, and not in a table.
#pragma once

#include "import/page/example_table.hpp"

namespace judge {

/// From "입력: [1, 2]" and "출력: 3", from "n : 5" and "… 3을 리턴", or from "5이면 3을 반환". It
/// has no rows if there are none. `names` are for lines that name no parameter.
ExampleTable examples_in_lines(const Words& lines, const Words& names);

}  // namespace judge
