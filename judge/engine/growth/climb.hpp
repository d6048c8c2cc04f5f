// Chooses which sizes to time, and how often, within a budget.
#pragma once

#include "engine/growth/sized_inputs.hpp"
#include "model/growth.hpp"

namespace judge {

struct ClimbPlan {
  Limits limits;
  double budget_seconds = 0;  ///< 0 for no end.
  std::function<Execution(std::string_view input, const Limits&)> call;
  std::function<double()> seconds_spent;
  ShowActivity show;
};

/// Stops at the first failure, so at most one call uses up the time limit.
GrowthResult climb_sizes(const SizedInputs& inputs, const ClimbPlan& plan);

}  // namespace judge
