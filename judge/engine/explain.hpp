#pragma once

#include "engine/choices.hpp"
#include "model/results.hpp"

namespace judge {

struct ExplainRequest {
  Words values;
  std::optional<std::string> guess;
  Settings settings;
};

Explanation explain(const Problem& problem, const ExplainRequest& request);

}  // namespace judge
