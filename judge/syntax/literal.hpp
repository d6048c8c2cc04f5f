#pragma once

#include <optional>
#include <string_view>

#include "model/value.hpp"

namespace judge {

/// Reads a value as runners and example tables write it: JSON without objects, plus 'single
/// quotes', any bytes in strings, and bare words or <angle brackets>, which become `Foreign`.
/// Empty if the text is anything else, or is nested more than 32 deep.
std::optional<Value> parse_literal(std::string_view text);

}  // namespace judge
