#pragma once

#include "exec/session.hpp"

namespace judge {

/// A file in all the forms in which it is run. Only `plain` is needed.
struct Solution {
  RunnablePointer plain;  ///< As the site would run it.
  bool debug = false;
  Isolation for_cases = Isolation::new_process;

  /// Each differs from `plain` in something on which no answer may depend. `luck` names that.
  std::vector<RunnablePointer> variations;
  std::size_t variations_in_batches = 0;
  std::string luck;

  /// Stops at undefined behaviour that `plain` may survive.
  RunnablePointer checked;
  bool sees_every_access = false;   ///< Otherwise the sanitizers should look too.
  bool checks_every_input = false;  ///< Otherwise, the first and a spread of the rest.
};

}  // namespace judge
