// What all of a page's examples have in common may be a rule that its story takes for granted.
#pragma once

#include "import/korean/facts.hpp"

namespace judge {

/// Whether the examples' values never exceed another parameter or its length, as indexes do not.
bool may_be_a_position(const Quantity& quantity, const Facts& facts);
/// Assumes those that `inputs` can express, since keeping to one gives no false counterexample.
/// The plain bounds must have been gathered into ranges.
void assume_patterns(Facts& facts);
/// A sentence for each such pattern that `inputs` cannot express.
Words unstated_patterns(const Facts& facts);

}  // namespace judge
