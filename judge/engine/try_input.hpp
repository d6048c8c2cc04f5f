// Runs one file on one input, and stores nothing.
#pragma once

#include "engine/choices.hpp"
#include "model/results.hpp"

namespace judge {

struct TryRequest {
  std::string file;
  Words values;
  Settings settings;
  bool on_terminal = false;  ///< The user can type, so a breakpoint opens the language's debugger.
};

/// It has one case, whose answer is null if there is no reference, or that is too slow.
RunResult try_input(const Problem& problem, const TryRequest& request);

}  // namespace judge
