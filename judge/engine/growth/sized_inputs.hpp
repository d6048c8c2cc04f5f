// Valid inputs of a chosen size: from the rules' list, their generator, or the constraints.
#pragma once

#include "engine/core/sized_input.hpp"

namespace judge {

struct GrowthInput {
  std::int64_t size = 0;
  std::string text;
};

struct SizedInputs {
  Words shapes;
  std::string size_name;
  std::int64_t largest = 0;
  /// A valid input of about that size, the same each time; empty if none can be made.
  std::function<std::optional<GrowthInput>(std::size_t shape, std::int64_t size)> make;
  std::optional<Shortfall> shortfall;  ///< Of the largest.
};

/// Both arguments must outlive the result. Throws if no valid input can be made.
SizedInputs sized_inputs(const Problem& problem, Rules& rules);

}  // namespace judge
