// What a statement says its symbols stand for, as in "S : 시작 지점" or "0은 빈칸을 나타냅니다".
#pragma once

#include <map>

#include "text/text.hpp"

namespace judge {

/// From a symbol to its meaning.
using Legend = std::multimap<std::string, std::string>;

/// The symbol and its meaning, if the line is one entry of a list or a table.
std::optional<std::pair<std::string, std::string>> legend_entry(std::string_view line);
Legend legend_in(const Words& lines);
/// The line at `index`, with the symbols that the next lines list in place of "the following".
std::string with_following_symbols(const Words& lines, std::size_t index);

}  // namespace judge
