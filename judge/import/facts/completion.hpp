// Turns a statement's facts into constraints from which inputs can be drawn.
#pragma once

#include "import/facts/facts.hpp"

namespace judge {

/// Gathers plain bounds into ranges, and fills what the page leaves open from its examples, as
/// assumed. Returns a sentence for each gap that is too wide to fill without a doubt.
Messages complete_constraints(Facts& facts);

}  // namespace judge
