// What all of a page's examples have in common may be a rule that its story takes for granted.
// Keeping to it gives no false counterexample, so it is assumed.
#pragma once

#include "import/facts/facts.hpp"

namespace judge {

/// Whether the examples' values never exceed another parameter or its length, as indexes do not.
bool may_be_a_position(const Quantity& quantity, const Facts& facts);
/// Whether every example's strings in `part` are among those in `whole`.
bool is_taken_from(std::size_t part, std::size_t whole, const Facts& facts);

/// Of lengths and positions. The plain bounds must have been gathered into ranges.
void assume_sizes(Facts& facts);
/// Of strings that come from another parameter, or that are numbers.
void assume_strings(std::size_t parameter, Facts& facts);
/// Of a grid's corners, and of cells that occur once.
void state_grid(std::size_t parameter, Facts& facts);

/// A sentence for each pattern that could not be assumed.
Messages unstated_patterns(const Facts& facts);

}  // namespace judge
