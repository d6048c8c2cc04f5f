// Times one solution from small inputs up to the largest. It needs no reference.
#pragma once

#include "engine/choices.hpp"
#include "model/growth.hpp"

namespace judge {

struct GrowthRequest {
  std::string file;
  Settings settings;
  double budget_seconds = 10;  ///< 0 for no end. Compiling is not counted.
};

GrowthResult measure_growth(const Problem& problem, const GrowthRequest& request,
                            const ShowActivity& show);

}  // namespace judge
