// Chooses which sizes to time, and how often, within a budget.
#pragma once

#include "engine/growth/sized_inputs.hpp"
#include "model/growth.hpp"

namespace judge {

enum class Care : std::uint8_t {
  survey,  ///< The call may share a process, which is cheap but counts waits for a core.
  exact
};

struct ClimbPlan {
  Limits limits;
  double budget_seconds = 0;  ///< 0 for no end.
  std::function<Execution(std::string_view input, const Limits&, Care)> call;
  std::function<double()> seconds_spent;
  ShowActivity show;
};

/// Stops at the first failure, so at most one call uses up the time limit.
GrowthResult climb_sizes(const SizedInputs& inputs, const ClimbPlan& plan);

}  // namespace judge
